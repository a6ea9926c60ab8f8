//! What the buttons of a tournament's pages do.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use misere_class::{Command, MemberId, Pace, Plan, Refusal, Status};
use misere_table::Name;
use serde::Deserialize;

use super::query::ScreenQuery;
use crate::http::{App, Error, Form, Query, Result, Shared, given, read_position};
use crate::ids::{TableId, TournamentId};
use crate::pages::{Page, clocks};
use crate::service::{self, ClassRow, Live};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TournamentForm {
    #[serde(rename = "do")]
    command: String,
    name: Option<String>,
    #[serde(alias = "member")]
    player: String,
    table: String,
    round: u32,
    // The plan.
    title: Option<String>,
    rules: Option<String>,
    position: Option<String>,
    clock: String,
    hints: Option<String>,
    pairing: String,
    minutes: String,
    rounds: String,
    manual: Option<String>,
}

impl TournamentForm {
    fn name(&self) -> Result<Name> {
        Ok(self.name.as_deref().unwrap_or_default().parse()?)
    }

    fn player(&self) -> Result<MemberId> {
        Ok(self.player.parse().map_err(|_| Refusal::NoPlayer)?)
    }

    fn plan(&self) -> Result<Plan> {
        let length = |text: &str| text.trim().parse().map_err(|_| Refusal::LengthOutOfRange);
        Ok(Plan {
            title: given(&self.title).map(String::from),
            start: read_position(&self.rules, &self.position)?,
            clock: clocks::read(&self.clock)?,
            hints: self.hints.is_some(),
            pace: match self.pairing.as_str() {
                "rounds" => Pace::Rounds(length(&self.rounds)?),
                _ => Pace::Open(length(&self.minutes)?),
            },
            has_manual_rounds: self.manual.is_some(),
        })
    }

    /// Whether the form comes from the page of players and matches.
    fn is_management(&self) -> bool {
        ["rename", "remove", "readmit", "mark_away", "end_match", "publish", "unpublish", "delete"]
            .contains(&self.command.as_str())
    }
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: TournamentId,
    Query(query): Query<ScreenQuery>,
    Form(form): Form<TournamentForm>,
) -> Result<Response> {
    let live = match query.load_class(&app, &page, id).await {
        // The first press of a double press has deleted it.
        Err(Error::Service(service::Error::NoClass)) if form.command == "delete" => {
            return Ok(page.redirect(&page.link("/classes")));
        }
        loaded => loaded?,
    };
    if let Err(error) = carry_out(&app, &page, &live, id, &form).await {
        let page = page.with_error(error);
        return match form.is_management() {
            true => super::manage(State(app), page, id).await,
            false => super::draw(&app, &page, &live, id, &query, form.name).await,
        };
    }
    let next = match form.command.as_str() {
        "delete" if !live.stored().class.is_lasting() => page.link("/classes"),
        "keep" => page.site().class(live.id, ""),
        "delete" | "end" => page.site().class(live.id, "/screen"),
        _ if form.is_management() => page.site().tournament(id, "/players"),
        _ => page.site().tournament(id, query.same_screen()),
    };
    Ok(page.redirect(&next))
}

async fn carry_out(
    app: &App,
    page: &Page,
    live: &Arc<Live<ClassRow>>,
    id: TournamentId,
    form: &TournamentForm,
) -> Result<()> {
    let (classes, key, stored) = (&app.service.classes, page.key(), live.stored());
    match form.command.as_str() {
        "join" => app.limit_join(page.visit.client, live)?,
        _ => app.limit_command(page.visit.client, live, key)?,
    }
    let organise = |command| classes.command(live, id, key, command);
    let done = match form.command.as_str() {
        "join" => {
            if stored.device(key).is_none() {
                stored.check_can_enter(id)?;
            }
            classes.join(live, page.holder()?, Some(page.secret()?), form.name()?).await.map(drop)
        }
        "code_saved" => classes.note_code_saved(live, key, form.player()?).await,
        "leave" => classes.player_command(live, id, key, Command::Leave).await,
        "return" => classes.player_command(live, id, key, Command::Return).await,
        "replan" => organise(Command::Replan(form.plan()?)).await,
        "start" => {
            if !form.pairing.is_empty() && stored.tournament_status() == Some(Status::Waiting) {
                organise(Command::Replan(form.plan()?)).await?;
            }
            organise(Command::Start).await
        }
        "start_round" => organise(Command::StartRound(form.round)).await,
        "publish" => classes.set_public(live, id, key, true).await,
        "unpublish" => classes.set_public(live, id, key, false).await,
        "readmit" => organise(Command::Readmit(form.player()?)).await,
        "mark_away" => organise(Command::MarkAway(form.player()?)).await,
        "pause" => organise(Command::Pause).await,
        "resume" => organise(Command::Resume).await,
        "finish" => organise(Command::Finish).await,
        "lock" => classes.lock(live, key).await,
        "unlock" => classes.unlock(live, key).await,
        "rename" => classes.rename(live, key, form.player()?, form.name()?).await,
        "remove" => organise(Command::Remove(form.player()?)).await,
        "end_match" => {
            let table = TableId::parse(&form.table).ok_or(service::Error::NoMatch)?;
            classes.end_matches(live, key, &[table]).await
        }
        "end_all" => {
            let tables: Vec<_> = stored.tables.values().copied().collect();
            classes.end_matches(live, key, &tables).await
        }
        "keep" => classes.keep(live, page.secret()?).await,
        "end" => classes.end(live, key, stored.number_of(id).unwrap_or_default()).await,
        "delete" => classes.delete_tournament(live, id, key).await,
        unknown => return Err(Error::malformed(format!("do={unknown}"))),
    };
    Ok(done?)
}
