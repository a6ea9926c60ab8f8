//! A game is stored in its public notation and replayed when it is read, so damaged data is an
//! error and never an impossible position.

use misere_rules::{Game, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Written {
    rules: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: String,
}

pub(crate) fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    let written = Written {
        rules: game.rules().to_string(),
        start: (!game.start().taken().is_empty()).then(|| game.start().to_string()),
        moves: game.notation().collect::<Vec<_>>().join(" "),
    };
    written.serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    let written = Written::deserialize(deserializer)?;
    let rules = written.rules.parse().map_err(D::Error::custom)?;
    let mut game = Game::new(match written.start {
        Some(start) => Position::parse(rules, &start).map_err(D::Error::custom)?,
        None => Position::new(rules),
    });
    for mv in written.moves.split_whitespace() {
        game.play_text(mv).map_err(D::Error::custom)?;
    }
    Ok(game)
}
