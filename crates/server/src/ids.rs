//! The ids of rows, credentials and clients.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Five bits a character, in one case, without the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn character(byte: u8) -> u8 {
    ALPHABET[usize::from(byte) % ALPHABET.len()]
}

fn random<const N: usize>() -> [u8; N] {
    rand::rng().random::<[u8; N]>().map(character)
}

/// Hashes the parts into characters. The result is as hard to guess as the most secret part.
fn derive<const N: usize>(parts: &[&str]) -> [u8; N] {
    let hash = Sha256::digest(parts.join("\n"));
    std::array::from_fn(|place| character(hash[place]))
}

fn read<const N: usize>(text: &str) -> Option<[u8; N]> {
    let code = <[u8; N]>::try_from(text.trim().as_bytes()).ok()?.map(|c| c.to_ascii_lowercase());
    code.iter().all(|c| ALPHABET.contains(c)).then_some(code)
}

/// Defines an id of 80 random bits, so that a thing is found only by its link.
macro_rules! id {
    ($name:ident) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name([u8; 16]);

        #[allow(dead_code, reason = "not every kind of id needs every method")]
        impl $name {
            pub fn random() -> $name {
                $name(random())
            }

            pub fn derive(parts: &[&str]) -> $name {
                $name(derive(parts))
            }

            pub fn parse(text: &str) -> Option<$name> {
                read(text).map($name)
            }

            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).unwrap_or_default()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.as_str().to_owned()
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<$name, &'static str> {
                $name::parse(&text).ok_or("not an id")
            }
        }
    };
}

id!(RowId);

/// Defines the id of one kind of live row. It converts to and from a [`RowId`].
macro_rules! row_id {
    ($name:ident) => {
        id!($name);

        impl From<RowId> for $name {
            fn from(id: RowId) -> $name {
                $name(id.0)
            }
        }

        impl From<$name> for RowId {
            fn from(id: $name) -> RowId {
                RowId(id.0)
            }
        }
    };
}

row_id!(TableId);
row_id!(ClassId);
// A class that was started as a tournament has the same id as that tournament.
row_id!(TournamentId);

/// A code that people read and type.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Code<const LENGTH: usize>(String);

/// Finds a class, to join it.
pub type JoinCode = Code<6>;
/// Gives a member's place to whoever types it. It has 54 bits, and only its hash is stored.
pub type PersonalCode = Code<12>;

impl<const LENGTH: usize> Code<LENGTH> {
    /// No two of these look alike from the back of a classroom.
    const ALPHABET: &str = "234679ACDEFHJKMNPQRTWXY";

    /// Makes a code that is as hard to guess as the most secret part, as far as its length allows.
    pub fn derive(parts: &[&str]) -> Code<LENGTH> {
        let (alphabet, hash) = (Self::ALPHABET.as_bytes(), Sha256::digest(parts.join("\n")));
        let pick =
            |pair: &[u8]| (usize::from(pair[0]) << 8 | usize::from(pair[1])) % alphabet.len();
        Code(hash.chunks(2).take(LENGTH).map(|pair| char::from(alphabet[pick(pair)])).collect())
    }

    pub fn random() -> Code<LENGTH> {
        Code::derive(&[Secret::random().reveal()])
    }

    /// Reads a code in upper or lower case, with any spaces or dashes.
    pub fn parse(text: &str) -> Option<Code<LENGTH>> {
        let code = text.replace(|c: char| !c.is_alphanumeric(), "").to_uppercase();
        let is_known = |c| Self::ALPHABET.contains(c);
        (code.len() == LENGTH && code.chars().all(is_known)).then_some(Code(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl PersonalCode {
    pub fn key(&self) -> Key {
        Key::of(self.0.as_bytes())
    }

    /// The code as it is shown, in three groups.
    pub fn in_groups(&self) -> String {
        format!("{}-{}-{}", &self.0[..4], &self.0[4..8], &self.0[8..])
    }
}

/// A browser's cookie or a bearer token: 160 random bits. It has neither `Debug` nor `Display`,
/// so it cannot slip into a log.
#[derive(Clone)]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn random() -> Secret {
        Secret(random())
    }

    pub fn derive(parts: &[&str]) -> Secret {
        Secret(derive(parts))
    }

    pub fn parse(text: &str) -> Option<Secret> {
        read(text).map(Secret)
    }

    pub fn reveal(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    pub fn key(&self) -> Key {
        Key::of(&self.0)
    }
}

/// The hash of a [`Secret`] or a [`PersonalCode`], which is all that is stored of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key(u128);

impl Key {
    fn of(secret: &[u8]) -> Key {
        Key(Sha256::digest(secret)
            .iter()
            .take(16)
            .fold(0, |key, &byte| key << 8 | u128::from(byte)))
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        format!("{:032x}", key.0)
    }
}

impl TryFrom<String> for Key {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Key, Self::Error> {
        u128::from_str_radix(&hex, 16).map(Key)
    }
}

/// An IPv4 address or an IPv6 /64. Rate limits and the solver's queue count by client.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client {
    address: IpAddr,
    /// The proxy that reported the address, if the operator has not named it as trusted.
    proxy: Option<IpAddr>,
}

impl Client {
    /// All the clients behind an untrusted proxy may together do as much as this many schools.
    pub const SCHOOLS_PER_PROXY: u32 = 3;

    /// A client whose address only `proxy` vouches for. The address may be forged.
    pub fn behind(proxy: IpAddr, address: IpAddr) -> Client {
        Client { proxy: Some(subscriber(proxy)), ..address.into() }
    }

    pub fn is_behind_proxy(self) -> bool {
        self.proxy.is_some()
    }

    /// The nearest address that cannot be forged: the untrusted proxy's, or else the client's own.
    pub fn verified(self) -> Client {
        self.proxy.map_or(self, Client::from)
    }
}

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client { address: subscriber(address), proxy: None }
    }
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_keys_round_trip() {
        let (id, key) = (TableId::random(), Secret::random().key());
        assert!(TableId::parse(&id.to_string().to_uppercase()) == Some(id));
        assert!(Key::try_from(String::from(key)) == Ok(key));
        assert!(TableId::parse("../../etc/passwd").is_none());
    }
}
