use misere_table::Refusal;

use super::LinkFault;
use crate::metrics::{self, Metrics};
use crate::store;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no such table")]
    NoTable,
    #[error("the credential holds no seat")]
    NotSeated,
    #[error("the private link is not valid")]
    BadDeviceLink(LinkFault),
    #[error("the browser holds the other seat")]
    OtherSeat,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("there is no such tournament")]
    NoTournament,
    #[error("no open tournament has the code")]
    NoCode,
    #[error("the table is not that of a running match")]
    NoMatch,
    #[error("the credential is not the organiser's")]
    NotOrganiser,
    #[error("the credential is not a player's")]
    NotPlayer,
    #[error(transparent)]
    Tournament(#[from] misere_tournament::Refusal),
    #[error("the solver's queue is full")]
    Busy,
    #[error("a solver job failed")]
    SolverFailed,
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// A failure that is ours, and not the asker's.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// It may pass by itself.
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
            Error::SolverFailed | Error::Store(store::Error::RowDamaged) => Some(Fault::Internal),
            Error::Store(_) => Some(Fault::Storage),
            _ => None,
        }
    }

    /// For a failure that no request is told of.
    pub(super) fn report(&self, metrics: &Metrics) {
        self.count(metrics);
        self.log();
    }

    pub(super) fn count(&self, metrics: &Metrics) {
        if let Some(fault) = self.fault() {
            metrics.errors(fault.code()).inc();
        }
    }

    pub fn log(&self) {
        match self {
            // The store has told of these once, with what to do.
            Error::Store(store::Error::RowDamaged | store::Error::FileReplaced) => {
                tracing::debug!(cause = %self, "refused");
            }
            Error::Store(cause) => tracing::error!(%cause, "the database failed"),
            Error::SolverFailed => tracing::error!("a solver job failed"),
            _ => tracing::debug!(cause = %self, "refused"),
        }
    }
}
