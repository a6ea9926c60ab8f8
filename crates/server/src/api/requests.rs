//! What clients send.

use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use misere_solver::Level;
use misere_table::{Action, Guards, Opponent, Proposal, Reaction, Settings, TimeControl};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::http::{read_name, read_position};
use crate::ids::{Key, Secret};
use crate::service::{NewTable, Starter};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateBody {
    /// `3x3-misere` unless given.
    #[schema(example = "4x4-misere-gravity")]
    rules: Option<String>,
    /// An unfinished position from which every game at the table starts.
    position: Option<String>,
    /// The creator holds both seats.
    local: Option<bool>,
    starter: Option<Starter>,
    /// At most 24 characters.
    name: Option<String>,
    /// The level of a bot for the guest's seat.
    #[schema(minimum = 1, maximum = 5)]
    bot: Option<u8>,
    clock: Option<ClockSetting>,
    /// The page warns of cells that lose at once.
    hints: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClockSetting {
    initial_seconds: u32,
    #[serde(default)]
    increment_seconds: u32,
}

impl CreateBody {
    pub fn read(self) -> Result<NewTable> {
        let mut settings = Settings::new(read_position(&self.rules, &self.position)?);
        settings.opponent = match (self.local == Some(true), self.bot) {
            (false, None) => Opponent::Invited,
            (true, None) => Opponent::Local,
            (false, Some(level)) => {
                Opponent::Bot(Level::new(level).ok_or(Error::NoLevel)?.number())
            }
            (true, Some(_)) => return Err(Error::TwoOpponents),
        };
        let clock = self.clock.map(|it| TimeControl::new(it.initial_seconds, it.increment_seconds));
        settings.clock = clock.transpose()?;
        settings.hints = self.hints == Some(true);
        let starter = self.starter.unwrap_or_default();
        Ok(NewTable { settings, starter, name: read_name(&self.name)? })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinBody {
    /// At most 24 characters.
    pub name: Option<String>,
}

/// An action, with optional guards that say what it was made against.
#[derive(Deserialize, ToSchema)]
#[schema(as = Action)]
pub struct ActionBody {
    #[serde(flatten)]
    pub kind: ActionKind,
    /// The number of the game.
    pub game: Option<u32>,
    /// The number of moves already made.
    pub ply: Option<usize>,
    /// The table's version. Refused if a takeback or rematch has happened since.
    pub version: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ActionKind {
    Move {
        #[serde(rename = "move")]
        #[schema(example = "b2")]
        text: String,
    },
    Resign,
    Claim,
    React {
        what: Reaction,
    },
    Offer {
        what: Proposal,
    },
    Accept {
        what: Proposal,
    },
    Decline {
        what: Proposal,
    },
}

impl ActionBody {
    pub fn into_parts(self) -> (Action, Guards) {
        let action = match self.kind {
            ActionKind::Move { text } => Action::Move(text),
            ActionKind::Resign => Action::Resign,
            ActionKind::Claim => Action::Claim,
            ActionKind::React { what } => Action::React(what),
            ActionKind::Offer { what } => Action::Offer(what),
            ActionKind::Accept { what } => Action::Accept(what),
            ActionKind::Decline { what } => Action::Decline(what),
        };
        (action, Guards { game: self.game, ply: self.ply, version: self.version })
    }
}

/// The `Authorization` header: absent, or a token that may or may not be one of ours.
pub enum Bearer {
    Missing,
    Given(Option<Key>),
}

impl Bearer {
    pub fn key(&self) -> Option<Key> {
        if let Bearer::Given(key) = *self { key } else { None }
    }
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Bearer> {
        let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        Ok(match header.and_then(|header| header.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Bearer::Given(Secret::parse(token).map(|token| token.key()))
            }
            _ => Bearer::Missing,
        })
    }
}
