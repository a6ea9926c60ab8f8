//! How games and positions are stored, for `#[serde(with = "…")]`.
//!
//! Both are stored in the strict notation and checked when they are read, so damaged data is an
//! error and never an impossible position.

use misere_rules::{Game, Position, Rules};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A position as a pair: its rule set and its cells.
pub mod position {
    use super::*;

    /// Writes the position.
    pub fn serialize<S: Serializer>(position: &Position, to: S) -> Result<S::Ok, S::Error> {
        (position.rules().to_string(), position.to_string()).serialize(to)
    }

    /// Reads the position, and fails unless its rules allow it.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Position, D::Error> {
        let (rules, cells) = <(String, String)>::deserialize(from)?;
        let rules = Rules::from_notation(&rules).map_err(D::Error::custom)?;
        Position::from_notation(rules, &cells).map_err(D::Error::custom)
    }
}

/// A game as its rule set, its start position and its moves.
pub mod game {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Fields {
        rules: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        start: Option<String>,
        moves: String,
    }

    /// Writes the game.
    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            rules: game.rules().to_string(),
            start: (!game.start().taken().is_empty()).then(|| game.start().to_string()),
            moves: game.notation().collect::<Vec<_>>().join(" "),
        };
        fields.serialize(to)
    }

    /// Reads the game, and fails unless all its moves are legal.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        let fields = Fields::deserialize(from)?;
        let rules = Rules::from_notation(&fields.rules).map_err(D::Error::custom)?;
        let start = match fields.start {
            Some(start) => Position::from_notation(rules, &start).map_err(D::Error::custom)?,
            None => Position::new(rules),
        };
        Game::from_notation(start, fields.moves.split_whitespace()).map_err(D::Error::custom)
    }
}
