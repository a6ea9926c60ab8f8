use misere_table::{Action, Guards, Name};
use serde::Deserialize;
use serde_json::json;

use crate::api::{ActionBody, ActionKind};
use crate::error::{Error, Result};
use crate::http::read_name;

/// What any button on the table's page sends.
#[derive(Deserialize)]
pub struct TableForm {
    /// `join`, or an action of the API as its type and what it is about: `offer draw`.
    #[serde(rename = "do")]
    deed: Option<String>,
    cell: Option<String>,
    mark: Option<String>,
    name: Option<String>,
    game: Option<u32>,
    ply: Option<usize>,
    version: Option<u64>,
}

pub enum Intent {
    Join(Option<Name>),
    Act(Action, Guards),
}

impl TableForm {
    pub fn read(self) -> Result<Intent> {
        let kind = match self.deed.as_deref() {
            Some("join") => return Ok(Intent::Join(read_name(&self.name)?)),
            Some(deed) => {
                let (kind, what) = deed.split_once(' ').unwrap_or((deed, ""));
                serde_json::from_value(json!({ "type": kind, "what": what }))
                    .map_err(|cause| Error::Malformed(cause.to_string()))?
            }
            None => ActionKind::Move { text: self.mark.into_iter().chain(self.cell).collect() },
        };
        let body = ActionBody { kind, game: self.game, ply: self.ply, version: self.version };
        let (action, guards) = body.into_parts();
        Ok(Intent::Act(action, guards))
    }
}
