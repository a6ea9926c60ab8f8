//! The commands that back up, copy and delete stored data.

use std::io::{self, Write};
use std::path::PathBuf;

use misere_server::{Config, Database, admin};

use crate::failure::Result;

#[derive(clap::Args)]
pub struct Storage {
    /// An SQLite file, or a postgres:// URL
    #[arg(long, env = "MISERE_DATABASE", value_name = "PATH-or-URL", hide_env_values = true)]
    #[arg(default_value_t = Config::default().database)]
    pub database: Database,
}

#[derive(clap::Subcommand)]
pub enum Task {
    /// Write a consistent copy of an SQLite database, even while it is served
    Backup {
        #[command(flatten)]
        storage: Storage,
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Copy an SQLite database into an empty PostgreSQL one
    Copy {
        #[command(flatten)]
        storage: Storage,
        /// The postgres:// URL to copy into
        #[arg(long, value_name = "URL")]
        to: Database,
    },
    /// Remove one player's name from a table, a tournament or a class, and keep the games
    RemoveName {
        #[command(flatten)]
        storage: Storage,
        /// The id or the link of the table, tournament or class
        link: String,
        /// The name, in any case
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Delete a table with its names and games
    DeleteTable {
        #[command(flatten)]
        storage: Storage,
        /// The table's id or link
        table: String,
    },
    /// Delete a tournament or a class, with its tables, names and answers
    DeleteTournament {
        #[command(flatten)]
        storage: Storage,
        /// The id or the link of the tournament or class
        tournament: String,
    },
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(task: Task) -> Result {
    let report = match task {
        Task::Backup { storage, file } => {
            admin::back_up(&storage.database, &file).await?;
            format!("backed up to {}", file.display())
        }
        Task::Copy { storage, to } => {
            format!("tables copied to {to}: {}", admin::copy(&storage.database, &to).await?)
        }
        Task::RemoveName { storage, link, name } => {
            admin::remove_name(&storage.database, &link, &name).await?;
            "removed".to_owned()
        }
        Task::DeleteTournament { storage, tournament } => {
            admin::delete_tournament(&storage.database, &tournament).await?;
            "deleted".to_owned()
        }
        Task::DeleteTable { storage, table } => {
            admin::delete_table(&storage.database, &table).await?;
            "deleted".to_owned()
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
