//! Private links. Each adds one device's key to one role: a seat, a class's teacher, or a
//! learner's progress.

use std::sync::Arc;

use super::live::{Author, Cache, Holder, Live, LiveRow};
use super::{Browsers, Error, Result};
use crate::ids::{ClassId, Key, Secret};
use crate::store::{Link, Role, Topic, unix_millis};

pub const LINK_MINUTES: i64 = 10;
const MINUTE: i64 = 60_000;
/// A lasting link has an expiry too, since its secret is derived from that.
const CENTURY: i64 = 100 * 365 * 24 * 60 * MINUTE;
/// The most devices for each role. One more device replaces the oldest.
pub(super) const MOST_DEVICES: usize = 8;
/// The most links kept for each role. Used and expired links are kept to explain why they fail.
const MOST_LINKS: usize = 4;
const PROGRESS_SCOPE: &str = "progress";

/// A kind of row whose roles can be taken to another device.
pub trait HasLinks: LiveRow {
    /// The error for somebody who has no role here.
    const NO_ROLE: Error;

    fn role_of(&self, key: Key) -> Option<Role>;

    fn links(&self) -> &[Link];

    /// The row at its next version, after `edit` has changed its links and the role's keys.
    fn with_access(&self, role: Role, edit: impl FnOnce(&mut Vec<Link>, &mut Vec<Key>)) -> Self;
}

/// Why a private link does not work.
#[derive(Clone, Copy, Debug)]
pub enum LinkFault {
    Used,
    Expired,
    Unknown,
}

/// A link that can still be used, as the browser that made it sees it.
pub struct OpenLink {
    pub secret: Secret,
    /// Rounded up.
    pub minutes_left: i64,
}

impl OpenLink {
    /// Finds the link that this browser has made. `scope` tells one browser's links apart: it is
    /// the id of a table or a class.
    pub fn made_by(browser: &Secret, scope: &str, links: &[Link]) -> Option<OpenLink> {
        links.iter().filter(|link| !link.is_lasting && check(link).is_ok()).find_map(|link| {
            let secret = link_secret(browser, scope, link.expires_at);
            let minutes_left = (link.expires_at - unix_millis() + MINUTE - 1) / MINUTE;
            (secret.key() == link.key).then_some(OpenLink { secret, minutes_left })
        })
    }
}

/// Returns the secret of a class's lasting link, if this browser has made it.
pub fn lasting_link(browser: &Secret, class: ClassId, links: &[Link]) -> Option<Secret> {
    let link = links.iter().find(|link| link.is_lasting)?;
    Some(link_secret(browser, class.as_str(), link.expires_at))
        .filter(|secret| secret.key() == link.key)
}

pub(super) fn new_lasting_link(browser: &Secret, class: ClassId) -> Link {
    Link { is_lasting: true, ..new_link(browser, class.as_str(), Role::Organiser, CENTURY) }
}

fn new_link(browser: &Secret, scope: &str, role: Role, lasts_millis: i64) -> Link {
    let expires_at = unix_millis() + lasts_millis;
    let key = link_secret(browser, scope, expires_at).key();
    Link { key, role, maker: Some(browser.key()), expires_at, used: false, is_lasting: false }
}

/// Derives a link's secret from its maker's secret, so that only the hash has to be stored.
fn link_secret(browser: &Secret, scope: &str, expires_at: i64) -> Secret {
    Secret::derive(&["device link", browser.reveal(), scope, &expires_at.to_string()])
}

/// Returns the role that the link gives, if it can still be used.
fn check(link: &Link) -> Result<Role, LinkFault> {
    if link.used {
        Err(LinkFault::Used)
    } else if link.expires_at <= unix_millis() {
        Err(LinkFault::Expired)
    } else {
        Ok(link.role)
    }
}

fn add_link(links: &mut Vec<Link>, link: Link) {
    let has_same_role = |other: &Link| other.role == link.role && !other.is_lasting;
    if links.iter().filter(|other| has_same_role(other)).count() >= MOST_LINKS
        && let Some(oldest) = links.iter().position(has_same_role)
    {
        links.remove(oldest);
    }
    links.push(link);
}

/// Takes a browser's key from a role, and cancels the links that the browser made. A lasting link
/// stays, since its teacher has saved it to come back by.
pub(super) fn remove_device(links: &mut Vec<Link>, keys: &mut Vec<Key>, role: Role, browser: Key) {
    keys.retain(|&key| key != browser);
    let is_cancelled = |link: &Link| link.maker == Some(browser) || keys.is_empty();
    links.retain(|link| link.role != role || link.is_lasting || !is_cancelled(link));
}

impl<R: HasLinks> Cache<R> {
    /// Makes a link to the browser's role, unless the browser has an [`OpenLink`] already.
    pub async fn issue_link(&self, live: &Arc<Live<R>>, browser: &Secret) -> Result<()> {
        let issue = |row: &R, _| {
            let role = row.role_of(browser.key()).ok_or(R::NO_ROLE)?;
            if OpenLink::made_by(browser, &live.id.to_string(), row.links()).is_some() {
                return Ok(None);
            }
            let link = new_link(browser, &live.id.to_string(), role, LINK_MINUTES * MINUTE);
            Ok(Some(row.with_access(role, |links, _| add_link(links, link))))
        };
        self.change(live, Author::Person(Some(browser.key())), &issue).await.map(drop)
    }

    /// Gives the link's role to `device`. If the device already has it, the link stays unused.
    pub async fn redeem_link(&self, live: &Arc<Live<R>>, link: Key, device: Holder) -> Result<()> {
        let use_link = |links: &mut Vec<Link>, keys: &mut Vec<Key>| {
            for found in links.iter_mut().filter(|found| found.key == link) {
                found.used = !found.is_lasting;
            }
            keys.push(device.key());
            if keys.len() > MOST_DEVICES {
                keys.remove(0);
            }
        };
        let redeem = |row: &R, _| {
            let found = row.links().iter().find(|found| found.key == link);
            match (row.role_of(device.key()), found.map_or(Err(LinkFault::Unknown), check)) {
                (Some(held), Ok(offered)) if held != offered => Err(Error::OtherSeat),
                (Some(_), _) => Ok(None),
                (None, Err(fault)) => Err(Error::BadLink(fault)),
                (None, Ok(role)) => Ok(Some(row.with_access(role, use_link))),
            }
        };
        self.change(live, device.author(), &redeem).await.map(drop)
    }
}

impl Browsers {
    pub async fn open_progress_link(&self, browser: &Secret) -> Result<Option<OpenLink>> {
        let links = self.context.store.progress_links(browser.key()).await?;
        Ok(OpenLink::made_by(browser, PROGRESS_SCOPE, &links))
    }

    /// Makes a link to the browser's progress, unless the browser has an [`OpenLink`] already.
    pub async fn issue_progress_link(&self, browser: &Secret) -> Result<()> {
        if self.open_progress_link(browser).await?.is_none() {
            let link = new_link(browser, PROGRESS_SCOPE, Role::Learner, LINK_MINUTES * MINUTE);
            self.context.store.add_progress_link(link.key, browser.key(), link.expires_at).await?;
        }
        Ok(())
    }

    /// Lets `device` and the link's maker share all the progress of both. On the maker's own
    /// device, the link stays unused.
    pub async fn redeem_progress_link(&self, link: Key, device: Key) -> Result<()> {
        let links = self.context.store.progress_links(link).await?;
        let found = links.iter().find(|found| found.key == link);
        let Some((found, maker)) = found.and_then(|found| Some((found, found.maker?))) else {
            return Err(Error::BadLink(LinkFault::Unknown));
        };
        check(found).map_err(Error::BadLink)?;
        if maker != device && !self.context.store.join_devices(link, [maker, device]).await? {
            return Err(Error::BadLink(LinkFault::Used));
        }
        if let Some(rules) = self.saved_values(maker).await.of(Topic::PracticeRules) {
            self.remember(device, Topic::PracticeRules, rules).await;
        }
        Ok(())
    }
}
