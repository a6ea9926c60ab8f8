//! The form that starts a table, as it was sent.

use misere_rules::{Game, Mark, Position, Rules};
use misere_solver::Level;
use misere_table::{Action, Opponent, Refusal, Settings, TimeControl};
use serde::{Deserialize, Serialize};

use crate::http::{Error, Result, Starter, given, read_name, read_position};
use crate::pages::clocks;
use crate::service::{Memories, NewTable, Topic};

/// Beginner. Whoever starts 3×3 misère is at a disadvantage, and a novice seldom beats even Easy.
const DEFAULT_LEVEL: &str = "1";
pub const STARTERS: [(&str, Starter); 3] =
    [("host", Starter::Host), ("guest", Starter::Guest), ("random", Starter::Random)];

/// Other pages send `rules` in place of the size and the three switches.
#[derive(Default, Deserialize, Serialize)]
pub struct Choices {
    pub name: Option<String>,
    /// The second player's, on one device.
    pub guest_name: Option<String>,
    pub position: Option<String>,
    starter: Option<String>,
    level: Option<String>,
    /// Seconds at the start and for each move: `60-2`.
    clock: Option<String>,
    pub hints: Option<String>,
    rules: Option<String>,
    size: Option<String>,
    misere: Option<String>,
    wild: Option<String>,
    gravity: Option<String>,
    opponent: Option<Against>,
    /// Pressed on the board. It is the first move against the computer.
    cell: Option<String>,
    /// Random for each drawing of the form, to tell a double press from a second table.
    pub once: Option<String>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Against {
    Friend,
    Local,
    Bot,
}

/// A field that can show an error.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    GuestName,
    Position,
    Starter,
    Level,
    Clock,
}

/// An error, with the field to put right if there is one.
pub struct Complaint {
    pub error: Error,
    pub field: Option<Field>,
}

impl<E: Into<Error>> From<E> for Complaint {
    fn from(error: E) -> Complaint {
        Complaint { error: error.into(), field: None }
    }
}

impl Field {
    fn blame<T>(self, read: Result<T>) -> Result<T, Complaint> {
        read.map_err(|error| Complaint { error, field: Some(self) })
    }
}

impl Choices {
    /// Whether it is the front page's whole form, where a box that is left out is not ticked.
    pub fn is_whole(&self) -> bool {
        self.size.is_some()
    }

    /// With what the browser last chose in place of what an address leaves out.
    pub fn or_remembered(mut self, memories: &Memories) -> Choices {
        self.name = self.name.or(memories.of(Topic::Name).map(String::from));
        if self.is_whole() {
            return self;
        }
        let last = memories.of(Topic::Settings).unwrap_or_default();
        let last: Choices = serde_urlencoded::from_str(last).unwrap_or_default();
        // A position without rules is under the default ones.
        if given(&self.position).is_none() {
            self.rules = self.rules.or(last.rules);
        }
        self.starter = self.starter.or(last.starter);
        self.level = self.level.or(last.level);
        self.clock = self.clock.or(last.clock);
        self.hints = self.hints.or(last.hints);
        self
    }

    /// What is worth remembering for the next table.
    pub fn lasting(&self) -> Choices {
        Choices {
            rules: self.rules().ok().map(|rules| rules.to_string()),
            starter: self.starter.clone(),
            level: self.level().ok().map(|level| level.to_string()),
            clock: self.clock().ok().flatten().map(clocks::write),
            hints: self.hints.as_ref().map(|_| "hints".into()),
            ..Choices::default()
        }
    }

    pub fn to_query(&self) -> String {
        serde_urlencoded::to_string(self).unwrap_or_default()
    }

    pub fn rules(&self) -> Result<Rules> {
        let words = [&self.rules, &self.size, &self.misere, &self.wild, &self.gravity];
        let name = words.into_iter().filter_map(given).collect::<Vec<_>>().join("-");
        read_position(&Some(name), &None).map(Position::rules)
    }

    pub fn start(&self) -> Result<Position> {
        let start = read_position(&Some(self.rules()?.to_string()), &self.position)?;
        match start.outcome() {
            Some(_) => Err(Refusal::StartFinished.into()),
            None => Ok(start),
        }
    }

    pub fn starter(&self) -> Result<Starter> {
        let asked = given(&self.starter).unwrap_or("host");
        let known = STARTERS.into_iter().find(|&(name, _)| name == asked);
        known.map(|(_, starter)| starter).ok_or_else(|| Error::malformed("no such starter"))
    }

    pub fn level(&self) -> Result<Level> {
        let number = given(&self.level).unwrap_or(DEFAULT_LEVEL).trim().parse().ok();
        number.and_then(Level::new).ok_or(Error::NoLevel)
    }

    pub fn clock(&self) -> Result<Option<TimeControl>> {
        given(&self.clock).map(clocks::read).transpose()
    }

    /// Whether any of the folded settings differs from the default.
    pub fn has_unusual_settings(&self) -> bool {
        let typed = [&self.clock, &self.guest_name, &self.position];
        typed.into_iter().any(|field| given(field).is_some())
            || self.hints.is_some()
            || self.starter().ok() != Some(Starter::Host)
    }

    pub fn read(&self) -> Result<NewTable, Complaint> {
        // First, since wrong rules are no fault of the position.
        self.rules()?;
        let mut settings = Settings::new(Field::Position.blame(self.start())?);
        let bot = Opponent::Bot(Field::Level.blame(self.level())?.number());
        settings.opponent = match self.opponent {
            None | Some(Against::Friend) => Opponent::Invited,
            Some(Against::Local) => Opponent::Local,
            Some(Against::Bot) => bot,
        };
        settings.clock = Field::Clock.blame(self.clock())?;
        settings.hints = self.hints.is_some();

        let starter = Field::Starter.blame(self.starter())?;
        let name = Field::Name.blame(read_name(&self.name))?;
        let mut new = NewTable::new(settings, starter.seat(), name);
        new.guest_name = Field::GuestName.blame(read_name(&self.guest_name))?;
        if let Some(cell) = given(&self.cell) {
            new.settings.opponent = bot;
            new.starter = Starter::Host.seat();
            new.first_move = Some(first_move(settings.start, cell)?);
        }
        Ok(new)
    }
}

/// Without JavaScript the board does not follow the picks, so a pressed cell may have to fall.
fn first_move(start: Position, cell: &str) -> Result<Action> {
    let rules = start.rules();
    let target = if rules.has_gravity() { cell.trim_end_matches(char::is_numeric) } else { cell };
    let text = if rules.is_wild() { format!("{}{target}", Mark::X) } else { target.to_owned() };
    Game::new(start).play_text(&text)?;
    Ok(Action::Move(text))
}
