//! Counts an open socket or a waiting request against the limits, and keeps its visitor present.

use super::slots::Slot;
use super::{App, Result};
use crate::ids::{Client, Key};
use crate::service::{ClassRow, Live, LiveRow, PresenceGuard};

pub struct SocketPermit {
    _slot: Slot,
    presence: Vec<PresenceGuard>,
}

impl SocketPermit {
    /// Counts one socket against the client's limit, without marking anybody as present.
    pub fn new(app: &App, client: Client) -> Result<SocketPermit> {
        Ok(SocketPermit { _slot: app.limits.open_socket(client, None)?, presence: Vec::new() })
    }

    /// Counts one socket against the client's or member's limit, and marks `key` as present.
    pub fn at<R: LiveRow>(
        app: &App,
        client: Client,
        live: &Live<R>,
        key: Option<Key>,
    ) -> Result<SocketPermit> {
        let slot = app.limits.open_socket(client, live.stored().member(key))?;
        Ok(SocketPermit { _slot: slot, presence: vec![R::cache(&app.service).attend(live, key)] })
    }

    /// As [`SocketPermit::at`]. The address of a teacher or a member also counts as a school's.
    pub fn in_class(
        app: &App,
        client: Client,
        live: &Live<ClassRow>,
        key: Option<Key>,
    ) -> Result<SocketPermit> {
        app.note_member(client, live, key);
        SocketPermit::at(app, client, live, key)
    }

    /// Counts as present at one more row.
    pub fn also_at<R: LiveRow>(&mut self, app: &App, live: &Live<R>, key: Option<Key>) {
        self.presence.push(R::cache(&app.service).attend(live, key));
    }

    /// Records a sign of life from the peer.
    pub fn heard(&mut self) {
        self.presence.iter_mut().for_each(PresenceGuard::heard);
    }

    /// Records that the peer has stopped answering.
    pub fn lost(&mut self) {
        self.presence.iter_mut().for_each(PresenceGuard::lost);
    }
}
