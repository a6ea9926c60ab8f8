use misere_table::Refusal;

use super::LinkFault;
use crate::{metrics, store};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no such table")]
    NoTable,
    #[error("the credential holds no seat")]
    NotSeated,
    #[error("the private link is not valid")]
    BadLink(LinkFault),
    #[error("the browser holds the other seat")]
    OtherSeat,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("there is no such tournament")]
    NoTournament,
    #[error("there is no such class")]
    NoClass,
    #[error("no open class and no member has the code")]
    NoCode,
    #[error("the teacher's browser cannot take a member's place")]
    TeachersDevice,
    #[error("the table is not that of a running match")]
    NoMatch,
    #[error("the credential is not the organiser's")]
    NotOrganiser,
    #[error("the credential is not a member's")]
    NotPlayer,
    #[error(transparent)]
    Class(#[from] misere_class::Refusal),
    #[error("the solver's queue is full")]
    Busy,
    #[error("a solver job failed")]
    SolverFailed,
    #[error("the background job {0:?} panicked")]
    Panicked(&'static str),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// A failure that is the server's fault, and not the client's.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// The database failed, and may recover by itself.
    Storage,
    Internal,
}

impl Fault {
    pub fn code(self) -> &'static str {
        match self {
            Fault::Storage => metrics::STORAGE_UNAVAILABLE,
            Fault::Internal => metrics::INTERNAL,
        }
    }
}

impl Error {
    pub fn fault(&self) -> Option<Fault> {
        match self {
            Error::SolverFailed | Error::Panicked(_) | Error::Store(store::Error::RowDamaged) => {
                Some(Fault::Internal)
            }
            Error::Store(_) => Some(Fault::Storage),
            _ => None,
        }
    }

    /// Whether the store has logged this once already, with what to do about it.
    pub(super) fn is_logged_by_store(&self) -> bool {
        matches!(self, Error::Store(store::Error::RowDamaged | store::Error::FileReplaced))
    }

    pub fn log(&self) {
        match self {
            _ if self.is_logged_by_store() => tracing::debug!(cause = %self, "refused"),
            Error::Store(cause) => tracing::error!(%cause, "the database failed"),
            Error::SolverFailed | Error::Panicked(_) => tracing::error!("{self}"),
            _ => tracing::debug!(cause = %self, "refused"),
        }
    }
}
