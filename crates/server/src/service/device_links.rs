//! Private links, each of which adds one device to a seat, or to a tournament's organiser.

use std::sync::Arc;

use misere_table::Seat;

use super::write_path::{Author, Edit};
use super::{Error, Holder, Result, Room, Seats};
use crate::ids::{Key, Secret};
use crate::store::{DeviceLink, StoredTable, unix_millis};

pub const DEVICE_LINK_MINUTES: i64 = 10;
const MINUTE: i64 = 60_000;
/// One more takes the seat from the oldest.
const MOST_DEVICES: usize = 8;
/// For each seat. Spent ones are kept, so that their readers can be told what happened.
const MOST_LINKS: usize = 4;

/// Why a private link gives no seat.
#[derive(Clone, Copy, Debug)]
pub enum LinkFault {
    Used,
    Expired,
    Unknown,
}

/// A link that can still be used, as its maker sees it.
pub struct LiveLink {
    pub secret: Secret,
    /// Rounded up.
    pub minutes_left: i64,
}

impl LiveLink {
    /// The one that this browser has made at the table or tournament with this id.
    pub fn of(browser: &Secret, id: &str, links: &[DeviceLink]) -> Option<LiveLink> {
        links.iter().filter(|link| check(link).is_ok()).find_map(|link| {
            let secret = link_secret(browser, id, link.expires_at);
            let minutes_left = (link.expires_at - unix_millis() + MINUTE - 1) / MINUTE;
            (secret.key() == link.key).then_some(LiveLink { secret, minutes_left })
        })
    }
}

/// Only the browser that made a link can work it out again, so its hash is all that is stored.
fn link_secret(browser: &Secret, id: &str, expires_at: i64) -> Secret {
    Secret::derive(&["device link", browser.reveal(), id, &expires_at.to_string()])
}

/// Gives the seat that a link is good for now.
fn check(link: &DeviceLink) -> Result<Seat, LinkFault> {
    if link.used {
        Err(LinkFault::Used)
    } else if link.expires_at <= unix_millis() {
        Err(LinkFault::Expired)
    } else {
        Ok(link.seat)
    }
}

pub(super) fn check_link(links: &[DeviceLink], key: Key) -> Result<Seat, LinkFault> {
    links.iter().find(|link| link.key == key).map_or(Err(LinkFault::Unknown), check)
}

pub(super) fn add_link(links: &mut Vec<DeviceLink>, browser: &Secret, id: &str, seat: Seat) {
    let is_for_seat = |link: &DeviceLink| link.seat == seat;
    if links.iter().filter(|link| is_for_seat(link)).count() >= MOST_LINKS
        && let Some(oldest) = links.iter().position(is_for_seat)
    {
        links.remove(oldest);
    }
    let expires_at = unix_millis() + DEVICE_LINK_MINUTES * MINUTE;
    let key = link_secret(browser, id, expires_at).key();
    links.push(DeviceLink { key, seat, expires_at, used: false });
}

pub(super) fn spend_link(links: &mut [DeviceLink], key: Key) {
    links.iter_mut().filter(|link| link.key == key).for_each(|link| link.used = true);
}

pub(super) fn add_device(devices: &mut Vec<Key>, device: Key) {
    devices.push(device);
    if devices.len() > MOST_DEVICES {
        devices.remove(0);
    }
}

impl Seats {
    /// Makes a link to the browser's seat, unless it has a [`LiveLink`] already.
    pub async fn issue_device_link(&self, room: &Arc<Room>, browser: &Secret) -> Result<()> {
        let issue = |stored: &StoredTable, _| {
            let seat = stored.seat_of(Some(browser.key())).ok_or(Error::NotSeated)?;
            if LiveLink::of(browser, room.id.as_str(), &stored.device_links).is_some() {
                return Ok(Edit::Unchanged);
            }
            let mut next = stored.next_version();
            add_link(&mut next.device_links, browser, room.id.as_str(), seat);
            Ok(Edit::Changed(next))
        };
        self.write_path.change(room, Author::Person(Some(browser.key())), issue).await?;
        Ok(())
    }

    pub async fn redeem_device_link(
        &self,
        room: &Arc<Room>,
        secret: &Secret,
        holder: Holder,
    ) -> Result<()> {
        let redeem = |stored: &StoredTable, _| {
            let offered = check_link(&stored.device_links, secret.key());
            match (stored.seat_of(Some(holder.key())), offered) {
                (Some(held), Ok(offered)) if held != offered => Err(Error::OtherSeat),
                (Some(_), _) => Ok(Edit::Unchanged),
                (None, Err(fault)) => Err(Error::BadDeviceLink(fault)),
                (None, Ok(seat)) => {
                    let mut next = stored.next_version();
                    spend_link(&mut next.device_links, secret.key());
                    add_device(&mut next.keys[seat], holder.key());
                    Ok(Edit::Changed(next))
                }
            }
        };
        self.write_path.change(room, holder.author(), redeem).await?;
        Ok(())
    }
}
