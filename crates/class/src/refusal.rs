/// Why a class refused a member, a command, a plan or an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The title is longer than [`MAX_TITLE_CHARS`](crate::MAX_TITLE_CHARS).
    #[error("the title is too long")]
    TitleTooLong,
    /// The minutes or rounds are outside the limits of [`Pace`](crate::Pace).
    #[error("the length is out of range")]
    LengthOutOfRange,
    /// Games cannot start where a game has ended.
    #[error("the start position is finished")]
    StartFinished,
    /// The class has [`Class::MAX_MEMBERS`](crate::Class::MAX_MEMBERS).
    #[error("the class is full")]
    Full,
    /// The door is locked, so nobody can join.
    #[error("the door is locked")]
    Locked,
    /// The organiser has not started the tournament.
    #[error("the tournament has not started")]
    NotStarted,
    /// The plan cannot change after the start.
    #[error("the tournament has started")]
    Started,
    /// The tournament has ended, or only its last matches are being played.
    #[error("the tournament is over")]
    Over,
    /// Nobody has this id, or they have been removed.
    #[error("there is no such player")]
    NoPlayer,
    /// The class has [`Class::MAX_ACTIVITIES`](crate::Class::MAX_ACTIVITIES).
    #[error("the class has too many activities")]
    TooManyActivities,
    /// A set has no exercises, or more than [`Set::MAX_SIZE`](crate::Set::MAX_SIZE).
    #[error("the set is empty or too large")]
    SetSize,
    /// No activity or exercise has this number.
    #[error("there is no such activity")]
    NoActivity,
    /// The class is only a tournament, and has not been kept.
    #[error("the class is only a tournament")]
    NotLasting,
    /// A tournament that has started must finish before the class does anything else together.
    #[error("a tournament is being played")]
    TournamentOn,
    /// Homework cannot be due before today.
    #[error("the day has passed")]
    DueInPast,
    /// The question no longer takes answers.
    #[error("the answer is late")]
    Late,
    /// The member has given another answer to the question.
    #[error("the question has been answered")]
    Answered,
}
