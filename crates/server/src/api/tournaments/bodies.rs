//! The request and response bodies of the tournament routes.

use misere_class::{Attendance, Pace, Plan, Status};
use misere_table::{Millis, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::{ClockSetting, Error, Result, Site, read_position};
use crate::ids::Key;
use crate::service::{MatchRow, TournamentSnapshot};

#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Pairing {
    Open,
    Rounds,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanBody {
    /// At most 60 characters.
    title: Option<String>,
    /// `3x3-misere` unless given.
    rules: Option<String>,
    /// An unfinished position from which every game starts.
    position: Option<String>,
    /// One minute plus two seconds unless given.
    clock: Option<ClockSetting>,
    hints: Option<bool>,
    /// Whether people who are not members may read the names and the CSV.
    #[serde(default)]
    pub public: bool,
    /// `open`, unless `rounds` is given.
    pairing: Option<Pairing>,
    /// The length of open pairing: 15 unless given.
    #[schema(minimum = 1, maximum = 240)]
    minutes: Option<u32>,
    /// 5 unless given.
    #[schema(minimum = 1, maximum = 50)]
    rounds: Option<u32>,
}

impl PlanBody {
    pub fn read(self) -> Result<Plan> {
        let start = read_position(&self.rules, &self.position)?;
        let clock = self.clock.map_or(Ok(Plan::default().clock), ClockSetting::read)?;
        let pace = match (self.pairing, self.minutes, self.rounds) {
            (None | Some(Pairing::Open), minutes, None) => {
                Pace::Open(minutes.unwrap_or(Pace::USUAL_MINUTES))
            }
            (None | Some(Pairing::Rounds), None, rounds) => {
                Pace::Rounds(rounds.unwrap_or(Pace::USUAL_ROUNDS))
            }
            _ => {
                return Err(Error::malformed(
                    "minutes go with open pairing, and rounds with rounds",
                ));
            }
        };
        let hints = self.hints == Some(true);
        Ok(Plan { title: self.title, start, clock, hints, pace, has_manual_rounds: false })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EntryBody {
    /// At most 24 characters. A number is added to a name that is taken.
    #[serde(default)]
    #[schema(required)]
    pub name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = TournamentAction)]
pub enum CommandBody {
    Start,
    Pause,
    Resume,
    Finish,
    Lock,
    Unlock,
    Publish,
    Unpublish,
    Remove { player: String },
    Readmit { player: String },
    MarkAway { player: String },
    Rename { player: String, name: String },
    EndMatch { table: String },
    Leave,
    Return,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentBody {
    id: String,
    url: String,
    /// `null` while the tournament is locked, and once pairing has ended.
    code: Option<String>,
    /// Grows with every stored change.
    version: u64,
    title: Option<String>,
    rules: String,
    /// Where every game begins.
    position: String,
    clock: ClockSetting,
    hints: bool,
    pairing: Pairing,
    minutes: Option<u32>,
    rounds: Option<u32>,
    #[schema(value_type = String, pattern = "^(waiting|playing|paused|finished)$")]
    status: Status,
    locked: bool,
    /// Unless it is, a reader who is no member gets each player's number in place of the name.
    public: bool,
    /// The latest round: 0 before the first, and `null` under open pairing.
    round: Option<u32>,
    /// For how much longer players are paired, under open pairing.
    left_ms: Option<u64>,
    /// In rank order.
    players: Vec<PlayerBody>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentPlayer)]
struct PlayerBody {
    id: String,
    name: String,
    rank: u32,
    points: u32,
    /// The first tie-break. Wins are the second.
    opponents_points: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    byes: u32,
    /// `false` after `leave` or a forfeit, until `return`.
    active: bool,
    /// The table of the player's running match.
    table: Option<String>,
    seat: Option<Seat>,
}

impl TournamentBody {
    pub fn new(
        site: &Site,
        snapshot: &TournamentSnapshot,
        reader: Option<Key>,
        now: Millis,
    ) -> TournamentBody {
        let (id, stored, tournament) = (snapshot.id, &snapshot.class.stored, snapshot.tournament());
        let name_of = snapshot.names_seen_by(reader);
        let code = stored
            .open_code()
            .filter(|_| !tournament.is_closing() && stored.shows_way_in_to(reader));
        let plan = tournament.plan();
        let minutes = if let Pace::Open(minutes) = plan.pace { Some(minutes) } else { None };
        let rounds = if let Pace::Rounds(rounds) = plan.pace { Some(rounds) } else { None };
        let players = snapshot.players().map(|(standing, player)| {
            let (table, seat) = snapshot.place_of(standing.id).unzip();
            PlayerBody {
                id: standing.id.to_string(),
                name: name_of(standing.id).as_str().to_owned(),
                rank: standing.rank,
                points: player.points(),
                opponents_points: standing.opponents_points,
                wins: player.wins,
                draws: player.draws,
                losses: player.losses,
                byes: player.byes,
                active: player.attendance == Attendance::Playing,
                table: table.map(String::from),
                seat,
            }
        });
        TournamentBody {
            id: id.into(),
            url: site.absolute(&site.tournament(id, "")),
            code: code.map(|code| code.as_str().to_owned()),
            version: stored.revision.version,
            title: plan.title.clone(),
            rules: plan.start.rules().to_string(),
            position: plan.start.to_string(),
            clock: ClockSetting::new(plan.clock),
            hints: plan.hints,
            pairing: if rounds.is_some() { Pairing::Rounds } else { Pairing::Open },
            minutes,
            rounds,
            status: tournament.status(),
            locked: stored.is_locked(),
            public: snapshot.is_public(),
            round: rounds.map(|_| tournament.round()),
            left_ms: tournament.time_left(now),
            players: players.collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Organised {
    pub tournament: TournamentBody,
    /// The organiser's token. It is given only this once.
    pub token: String,
}

#[derive(Serialize, ToSchema)]
pub struct Entered {
    pub tournament: TournamentBody,
    /// The player's id.
    pub player: String,
    /// Acts for the player, here and at each of their tables. It is given only this once.
    pub token: String,
}

#[derive(Serialize, ToSchema)]
pub struct Found {
    pub id: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchBody {
    number: u32,
    /// `null` under open pairing.
    round: Option<u32>,
    table: String,
    /// A player's id.
    host: String,
    guest: String,
}

impl MatchBody {
    pub fn new(MatchRow { number, round, table, players }: MatchRow) -> MatchBody {
        let (host, guest) = (players.host.to_string(), players.guest.to_string());
        MatchBody { number, round, table: table.into(), host, guest }
    }
}
