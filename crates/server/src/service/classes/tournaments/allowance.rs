//! How many matches the tournaments of one address may begin. Each match stores a table.
//!
//! Past the allowance nobody is refused: pairing only waits.

use std::collections::HashMap;

use misere_table::Millis;
use parking_lot::Mutex;

use crate::ids::{ClassId, Client};

/// Each is how many matches may begin at once, and how soon one more may. 512 quick players begin
/// eight matches a second, and fewer than 50,000 in a school day.
const RATES: [(Millis, Millis); 2] = [(600, 125), (50_000, 1700)];

#[derive(Default)]
pub struct Allowance(Mutex<State>);

#[derive(Default)]
struct State {
    /// The address at which this server first saw one of the class's people.
    addresses: HashMap<ClassId, Client>,
    /// When each address has its whole allowance again, at each rate. The classes whose people
    /// this server has not seen share `None`.
    refilled_at: HashMap<Option<Client>, [Millis; RATES.len()]>,
}

impl State {
    /// The addresses that a class's matches count against, each with how many schools it may
    /// have behind it.
    fn payers(&self, id: ClassId) -> Vec<(Option<Client>, Millis)> {
        let address = self.addresses.get(&id).copied();
        let proxy = address.filter(|client| client.is_behind_proxy()).map(Client::verified);
        let proxy = proxy.map(|proxy| (Some(proxy), Client::SCHOOLS_PER_PROXY.into()));
        [(address, 1)].into_iter().chain(proxy).collect()
    }
}

impl Allowance {
    pub fn note_address(&self, id: ClassId, client: Client) {
        self.0.lock().addresses.entry(id).or_insert(client);
    }

    pub fn is_used_up(&self, id: ClassId, now: Millis) -> bool {
        let state = self.0.lock();
        let payers = state.payers(id).into_iter();
        let refilled_at = payers.filter_map(|(payer, _)| state.refilled_at.get(&payer));
        let mut rates = refilled_at.flat_map(|refilled_at| refilled_at.iter().zip(RATES));
        rates.any(|(&refilled_at, (at_once, interval))| refilled_at > now + at_once * interval)
    }

    /// Counts matches that have begun. A whole round is counted, even past the allowance.
    pub fn spend(&self, id: ClassId, matches: u32, now: Millis) {
        let mut state = self.0.lock();
        for (payer, schools) in state.payers(id) {
            let refilled_at = state.refilled_at.entry(payer).or_default();
            for (refilled_at, (_, interval)) in refilled_at.iter_mut().zip(RATES) {
                *refilled_at = now.max(*refilled_at) + Millis::from(matches) * interval / schools;
            }
        }
    }

    pub fn drop_unused(&self, is_in_use: impl Fn(ClassId) -> bool, now: Millis) {
        let mut state = self.0.lock();
        state.addresses.retain(|&id, _| is_in_use(id));
        state.refilled_at.retain(|_, refilled_at| refilled_at.iter().any(|&at| now < at));
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    /// Counts the matches begun by tournaments of 512 that want a round at this interval.
    fn matches_begun(tournaments: usize, every: Millis, lasting: Millis) -> u32 {
        let allowance = Allowance::default();
        let ids: Vec<_> = (0..tournaments).map(|_| ClassId::random()).collect();
        let mut begun = 0;
        for now in (0..lasting).step_by(every as usize) {
            for &id in &ids {
                allowance.note_address(id, IpAddr::from([192, 0, 2, 1]).into());
                if !allowance.is_used_up(id, now) {
                    allowance.spend(id, 256, now);
                    begun += 256;
                }
            }
        }
        begun
    }

    #[test]
    fn a_school_never_waits_and_many_tournaments_gain_nothing() {
        const HOUR: Millis = 60 * 60 * 1000;
        assert_eq!(matches_begun(1, 40_000, HOUR), 90 * 256);
        assert_eq!(matches_begun(60, 1000, 55_000), 5 * 256);
        assert!(matches_begun(60, 1000, 24 * HOUR) < 102_000);
    }

    #[test]
    fn one_school_behind_a_proxy_does_not_hold_up_another() {
        let allowance = Allowance::default();
        let [busy, other] = [1, 2].map(|host| {
            let (id, proxy) = (ClassId::random(), IpAddr::from([127, 0, 0, 1]));
            allowance.note_address(id, Client::behind(proxy, IpAddr::from([192, 0, 2, host])));
            id
        });
        allowance.spend(busy, 3 * 256, 0);
        assert!(allowance.is_used_up(busy, 0) && !allowance.is_used_up(other, 0));
    }
}
