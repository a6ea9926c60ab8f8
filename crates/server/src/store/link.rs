//! A private link, as it is stored.

use serde::{Deserialize, Serialize};

use crate::ids::Key;

/// A seat, the organiser's role or a learner's progress. A private link adds a device's key to the role's keys.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Host,
    Guest,
    Organiser,
    Learner,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// The hash of the link's secret.
    pub key: Key,
    pub role: Role,
    /// The key of the browser that made the link.
    pub maker: Option<Key>,
    /// In Unix milliseconds.
    pub expires_at: i64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub used: bool,
    /// A teacher's link to save. It works any number of times, until it is replaced.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_lasting: bool,
}
