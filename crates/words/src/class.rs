//! Sentences about a class's activities and refusals.

use misere_class::{Class, MAX_TITLE_CHARS, Pace, Refusal, Set, Topic};

use crate::{Language, say};

impl Language {
    /// Says how long a tournament lasts: "5 rounds".
    pub fn pace(self, pace: Pace) -> String {
        match pace {
            Pace::Open(minutes) => say!(self, "pace-minutes", count = minutes),
            Pace::Rounds(rounds) => say!(self, "pace-rounds", count = rounds),
        }
    }

    /// Names a set by where it came from.
    pub fn topic(self, topic: &Topic) -> String {
        match topic {
            Topic::Lesson(name) => self.say(&format!("course-{name}-title")),
            Topic::Mirror => self.say("topic-mirror"),
            Topic::Difficulty(number) => say!(self, "exercise-difficulty", number = number),
            Topic::Pitfalls => self.say("pitfalls"),
            Topic::Own => self.say("topic-own"),
        }
    }

    /// Says why a class refused a member, a command, a plan or an answer.
    pub fn class_refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::TitleTooLong => {
                say!(self, "error-title-too-long", most = MAX_TITLE_CHARS)
            }
            Refusal::LengthOutOfRange => {
                say!(
                    self,
                    "error-invalid-length",
                    minutes = Pace::MINUTES.end(),
                    rounds = Pace::ROUNDS.end()
                )
            }
            Refusal::StartFinished => self.say("error-position-finished"),
            Refusal::Full => say!(self, "error-tournament-full", most = Class::MAX_MEMBERS),
            Refusal::Locked => self.say("error-tournament-locked"),
            Refusal::NotStarted => self.say("error-tournament-not-started"),
            Refusal::Started => self.say("error-tournament-started"),
            Refusal::Over => self.say("error-tournament-over"),
            Refusal::NoPlayer => self.say("error-player-not-found"),
            Refusal::TooManyActivities => {
                say!(self, "error-too-many-activities", most = Class::MAX_ACTIVITIES)
            }
            Refusal::SetSize => say!(self, "error-set-size", most = Set::MAX_SIZE),
            Refusal::NoActivity => self.say("error-activity-not-found"),
            Refusal::NotLasting => self.say("error-not-lasting"),
            Refusal::TournamentOn => self.say("error-tournament-on"),
            Refusal::DueInPast => self.say("error-due-in-past"),
            Refusal::Late => self.say("error-late"),
            Refusal::Answered => self.say("error-answered"),
        }
    }
}
