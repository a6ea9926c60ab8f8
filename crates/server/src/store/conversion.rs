//! Converts the JSON of rows from earlier releases, so that all other code knows one format.
//!
//! Converting a row twice changes nothing, so a crash or a second server does no harm.

use misere_rules::{Position, Rules, tidy_name};
use serde_json::{Map, Value, json};
use sqlx::{AssertSqlSafe, Row as _};

use super::classes::convert_tournament;
use super::row::encode;
use super::statements::json_rows;
use super::{Result, Store, games};

const CURRENT_FORMAT: i64 = 4;
const ROWS_AT_ONCE: usize = 1000;

type Object = Map<String, Value>;

impl Store {
    pub(super) async fn convert_old_rows(&self) -> Result<()> {
        let query = "SELECT number FROM row_format";
        let format: i64 = untimed!(self, |pool| sqlx::query_scalar(query).fetch_one(pool).await?);
        if format >= CURRENT_FORMAT {
            return Ok(());
        }
        for table in ["tables", "classes"] {
            let mut last_id = Some(String::new());
            while let Some(after) = last_id {
                last_id = self.convert_rows_after(table, &after).await?;
            }
        }
        self.convert_old_progress().await?;
        self.execute(format!("UPDATE row_format SET number = {CURRENT_FORMAT}"), None).await
    }

    /// Converts the next rows in the order of their ids. Returns the last id, if there were any.
    async fn convert_rows_after(&self, table: &str, after: &str) -> Result<Option<String>> {
        let query = AssertSqlSafe(format!(
            "SELECT id, stamp, touched_at, state FROM {table}
             WHERE id > $1 ORDER BY id LIMIT {ROWS_AT_ONCE}"
        ));
        let rows: Vec<(String, i64, i64, Vec<u8>)> = untimed!(self, |pool| {
            let rows = sqlx::query(query).bind(after).fetch_all(pool).await?;
            let columns = rows.iter().map(|row| {
                Ok((row.try_get(0)?, row.try_get(1)?, row.try_get(2)?, row.try_get_unchecked(3)?))
            });
            columns.collect::<sqlx::Result<_>>()?
        });

        let (mut states, mut games) = (Vec::new(), Vec::new());
        for (id, stamp, touched_at, state) in &rows {
            // A damaged row stays as it is.
            let Ok(old) = serde_json::from_slice::<Object>(state) else { continue };
            let mut new = old.clone();
            // Format 1 had no stamps.
            let is_format_1 = *stamp == 0;
            match table {
                "tables" => convert_table(&mut new, is_format_1),
                _ => {
                    convert_links(&mut new, "device_links", Some("organiser"));
                    convert_tournament(&mut new, id, *touched_at);
                }
            }
            if new != old {
                states.push(json!([id, stamp, encode(&new)]));
            }
            // In format 1 a finished game got its row only at the rematch, and no time.
            let game = new.get("table").map(|table| &table["round"]);
            if let Some(game) = game.filter(|game| is_format_1 && !game["ending"].is_null()) {
                games.push(json!([null, id, game["number"], encode(game), null]));
            }
        }

        let columns = [("id", "TEXT"), ("stamp", "BIGINT"), ("state", "TEXT")];
        let update = format!(
            "UPDATE {table} SET state = change.state FROM ({}) AS change
             WHERE {table}.id = change.id AND {table}.stamp = change.stamp",
            json_rows(1, &columns, self.is_shared())
        );
        self.execute(update, Some(encode(&states))).await?;
        let insert = games::INSERT.statement(&games::INSERT.rows(1, self.is_shared()));
        self.execute(insert, Some(encode(&games))).await?;
        Ok(rows.last().map(|(id, ..)| id.clone()))
    }

    pub(super) async fn execute(&self, statement: String, json: Option<String>) -> Result<()> {
        untimed!(self, |pool| {
            let query = sqlx::query(AssertSqlSafe(statement));
            json.into_iter().fold(query, |query, json| query.bind(json)).execute(pool).await?;
        });
        Ok(())
    }
}

fn convert_table(row: &mut Object, is_format_1: bool) {
    convert_links(row, "passes", None);
    row.entry("changed_at").or_insert(json!(0));
    if let Some(tournament) = row.get("tournament").cloned() {
        row.entry("class").or_insert(tournament);
    }
    let Some(table) = row.get_mut("table").and_then(Value::as_object_mut) else { return };
    convert_offers(table);
    // Format 1 allowed names that show nothing.
    if let Some(names) = table.get_mut("names").and_then(Value::as_object_mut) {
        for name in names.values_mut() {
            *name = name.as_str().and_then(tidy_name).into();
        }
    }
    let is_new = table.get("version") == Some(&json!(1));
    if is_format_1 && is_new && table.get("opponent") != Some(&json!("invited")) {
        row.insert("unplayed".into(), true.into());
    }
}

/// Moves the links from `field` to `links`. Each gets `role`, or else the role of its seat.
fn convert_links(row: &mut Object, field: &str, role: Option<&str>) {
    let Some(Value::Array(mut links)) = row.remove(field) else { return };
    for link in links.iter_mut().filter_map(Value::as_object_mut) {
        let seat = link.remove("seat").unwrap_or_default();
        link.insert("role".into(), role.map_or(seat, Value::from));
    }
    row.insert("links".into(), links.into());
}

/// Converts offers to lists. The old format had one field for the latest offer and one for the
/// earlier offers, for both open and declined offers.
fn convert_offers(table: &mut Object) {
    if let Some(Value::Object(mut latest)) = table.remove("offer") {
        if let Some(Value::Object(mut settings)) = table.remove("proposed") {
            let game = settings.remove("game").unwrap_or_default();
            let rules = game["rules"].as_str().and_then(|name| Rules::from_notation(name).ok());
            let empty_board = Position::new(rules.unwrap_or_default()).to_string();
            let start = game["start"].as_str().unwrap_or(&empty_board);
            settings.insert("start".into(), json!([game["rules"], start]));
            latest.insert("settings".into(), settings.into());
        }
        let offers = table.remove("earlier_offer").into_iter().chain([latest.into()]);
        table.insert("offers".into(), offers.collect());
    }
    if let Some(latest) = table.get("declined").filter(|declined| declined.is_object()).cloned() {
        let mut declined = match table.remove("declined_earlier") {
            Some(Value::Array(earlier)) => earlier,
            _ => Vec::new(),
        };
        declined.push(latest);
        table.insert("declined".into(), declined.into());
    }
}

#[cfg(test)]
mod tests {
    use misere_table::{Offer, Proposal, Seat};

    use super::*;
    use crate::store::{Role, TableRow};

    #[test]
    fn declined_offers_links_and_blank_names_are_converted_once() {
        let old = json!({
            "table": {
                "version": 9, "rewound": 0, "opponent": "invited", "joined": true, "hints": false,
                "names": {"host": "\u{3164}", "guest": "Eero"},
                "score": {"wins": {"host": 0, "guest": 0}, "draws": 0},
                "round": {
                    "number": 1, "starter": "host", "game": {"rules": "3x3", "moves": "b2 a1"},
                },
                "declined": {"by": "host", "what": "takeback"},
                "declined_earlier": [{"by": "host", "what": "draw"}],
            },
            "keys": {"host": ["01"], "guest": ["02"]},
            "passes": [{"key": "03", "seat": "guest", "expires_at": 5}],
        });
        let mut once = old.as_object().unwrap().clone();
        convert_table(&mut once, false);
        let mut twice = once.clone();
        convert_table(&mut twice, false);
        assert_eq!(once, twice);

        let TableRow { table, links, .. } = serde_json::from_value(once.into()).unwrap();
        assert_eq!(table.declined(), Some(Offer::new(Seat::Host, Proposal::Takeback)));
        assert!(!table.can_offer(Seat::Host, Proposal::Draw));
        assert_eq!(table.name(Seat::Host), None);
        assert_eq!(table.name(Seat::Guest).unwrap().as_str(), "Eero");
        assert!(links[0].role == Role::Guest);
    }
}
