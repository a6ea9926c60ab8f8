//! What both doors read: a program's JSON, a page's form and a socket's message become these.

use misere_table::{Action, Guards, Proposal, Reaction, Seat};
use serde::Deserialize;
use utoipa::ToSchema;

/// Who makes the first move of the first game.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    #[default]
    Host,
    Guest,
    Random,
}

impl Starter {
    pub fn seat(self) -> Seat {
        match self {
            Starter::Host => Seat::Host,
            Starter::Guest => Seat::Guest,
            Starter::Random => Seat::BOTH[usize::from(rand::random::<bool>())],
        }
    }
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
    /// The table's version. Refused if a takeback or rematch has happened since, or if the table
    /// has not reached it.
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
