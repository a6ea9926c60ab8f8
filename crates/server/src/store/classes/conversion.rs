//! Converts the JSON of a tournament from an earlier release to that of a class.

use serde_json::{Map, Value, json};

const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;
/// The migration gave the tournament's own row this number.
const ACTIVITY: u32 = 1;

/// Moves the names, the keys and the door from the tournament to a class around it. A row that is
/// a class already stays as it is.
pub fn convert_tournament(row: &mut Map<String, Value>, id: &str, touched_at: i64) {
    let Some(Value::Object(mut tournament)) = row.get("tournament").cloned() else { return };
    let mut take = |field| tournament.remove(field).unwrap_or_default();
    let (is_locked, is_public, last_member) =
        (take("is_locked"), take("is_public"), take("last_id"));
    let class = json!({
        "title": null,
        "is_lasting": false,
        "is_locked": is_locked,
        "members": take_names(tournament.get_mut("players")),
        "removed": take_names(tournament.get_mut("removed")),
        "last_member": last_member,
        "activities": [{
            "number": ACTIVITY,
            "day": touched_at / DAY_MILLIS,
            "kind": {"tournament": {"is_public": is_public == true}},
        }],
        "last_activity": ACTIVITY,
        "current": {"tournament": {"activity": ACTIVITY, "tournament": tournament}},
    });

    let mut take = |field| row.remove(field).unwrap_or_default();
    let (teachers, players, browsers) = (take("organisers"), take("players"), take("browsers"));
    let devices = players.as_object().into_iter().flatten().map(|(key, member)| {
        let is_browser = browsers.as_array().is_some_and(|browsers| browsers.contains(member));
        json!({"key": key, "member": member, "is_browser": is_browser})
    });
    row.remove("tournament");
    row.entry("code_since").or_insert(touched_at.into());
    row.extend([
        ("class".into(), class),
        ("teachers".into(), teachers),
        ("devices".into(), devices.collect()),
        ("tournaments".into(), json!({ACTIVITY.to_string(): id})),
    ]);
}

/// Takes the name out of each player, and returns the names by the players' ids.
fn take_names(players: Option<&mut Value>) -> Map<String, Value> {
    let players = players.and_then(Value::as_object_mut).into_iter().flatten();
    let names =
        players.map(|(id, player)| Some((id.clone(), player.as_object_mut()?.remove("name")?)));
    names.flatten().collect()
}
