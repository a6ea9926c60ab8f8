use misere_table::{Action, Guards, Name, Proposal, Reaction};
use serde::Deserialize;

use crate::http::{ActionBody, ActionKind, Error, Result, read_name};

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
            Some(deed) => read_deed(deed).ok_or_else(|| Error::malformed(format!("do={deed}")))?,
            None => ActionKind::Move { text: self.mark.into_iter().chain(self.cell).collect() },
        };
        let body = ActionBody { kind, game: self.game, ply: self.ply, version: self.version };
        let (action, guards) = body.into_parts();
        Ok(Intent::Act(action, guards))
    }
}

fn read_deed(deed: &str) -> Option<ActionKind> {
    let (kind, what) = deed.split_once(' ').unwrap_or((deed, ""));
    let proposals = [Proposal::Draw, Proposal::Takeback, Proposal::Rematch];
    let proposal = proposals.into_iter().find(|proposal| proposal.name() == what);
    let reaction = Reaction::ALL.iter().copied().find(|reaction| reaction.name() == what);
    Some(match kind {
        "resign" => ActionKind::Resign,
        "claim" => ActionKind::Claim,
        "react" => ActionKind::React { what: reaction? },
        "offer" => ActionKind::Offer { what: proposal? },
        "accept" => ActionKind::Accept { what: proposal? },
        "decline" => ActionKind::Decline { what: proposal? },
        _ => return None,
    })
}
