use serde::{Deserialize, Serialize};

use crate::{BySeat, Changes, Millis, Name, Seat};

/// Something that a seated player does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Makes a move, written as [`Position::parse_move`](misere_rules::Position::parse_move) reads it.
    Move(String),
    /// Gives up the game.
    Resign,
    /// Wins a timed game that the opponent has left.
    Claim,
    /// Makes an offer, or accepts the same one from the opponent.
    Offer(Proposal),
    /// Accepts the opponent's offer.
    Accept(Proposal),
    /// Turns down the opponent's offer.
    Decline(Proposal),
    /// Says one of the fixed phrases.
    React(Reaction),
    /// Sets the seat's name.
    Rename(Name),
    /// Offers a rematch with other settings, or accepts the opponent's offer of the same.
    OfferRematch(Changes),
    /// Accepts the opponent's offer of a rematch, if it has these settings.
    AcceptRematch(Changes),
}

/// What can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
pub enum Proposal {
    /// End the running game as a draw.
    Draw,
    /// Undo the asker's last move, and any reply to it.
    Takeback,
    /// Play again, with the other seat starting.
    Rematch,
}

impl Proposal {
    /// As it is serialized: `draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Proposal::Draw => "draw",
            Proposal::Takeback => "takeback",
            Proposal::Rematch => "rematch",
        }
    }
}

/// A proposal and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
pub struct Offer {
    /// Who asks.
    pub by: Seat,
    /// What they ask for.
    pub what: Proposal,
}

/// The phrases that stand in place of free chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
pub enum Reaction {
    /// "Good luck!"
    GoodLuck,
    /// "Nice move!"
    NiceMove,
    /// "Oops!"
    Oops,
    /// "Good game!"
    GoodGame,
    /// "Thanks!"
    Thanks,
}

impl Reaction {
    /// Every phrase, in the order in which a game calls for them.
    pub const ALL: &[Reaction] = &[
        Reaction::GoodLuck,
        Reaction::NiceMove,
        Reaction::Oops,
        Reaction::GoodGame,
        Reaction::Thanks,
    ];

    /// As it is serialized: `good_luck`.
    pub const fn name(self) -> &'static str {
        match self {
            Reaction::GoodLuck => "good_luck",
            Reaction::NiceMove => "nice_move",
            Reaction::Oops => "oops",
            Reaction::GoodGame => "good_game",
            Reaction::Thanks => "thanks",
        }
    }
}

/// A reaction and who said it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
pub struct Remark {
    /// Who speaks.
    pub by: Seat,
    /// What they say.
    pub what: Reaction,
}

/// What the player was looking at, so that a late or repeated action cannot land elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guards {
    /// The number of the game.
    pub game: Option<u32>,
    /// The number of moves already made in it.
    pub ply: Option<usize>,
    /// The table's version. It is stale once a takeback or rematch has followed it, and if the
    /// table has not reached it, as after a restore from a backup.
    pub version: Option<u64>,
}

/// What the table cannot know by itself: the time, and who is around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The time, from any fixed origin.
    pub now: Millis,
    /// When each seat's holder was last there.
    pub last_seen: BySeat<Millis>,
}

impl Moment {
    /// A moment at which both players are present.
    pub const fn at(now: Millis) -> Moment {
        Moment { now, last_seen: BySeat { host: now, guest: now } }
    }
}
