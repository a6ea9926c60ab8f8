//! The teacher's page: the door, the three things to do, one set's grid and the list of activities.

use std::time::Duration;

use askama::Template;
use misere_class::Activity;
use serde::Deserialize;

use super::labels::Labels;
use super::{LiveClass, grid};
use crate::http::{App, Result};
use crate::pages::Page;
use crate::pages::door::Door;
use crate::pages::live::Parts;
use crate::service::Answers;

/// An answer does not change the class's row, so the grid is read again this often.
const READ_GRID_EVERY: Duration = Duration::from_secs(3);
const ACTIVITIES_SHOWN: usize = 10;

#[derive(Default, Deserialize)]
pub struct ClassQuery {
    /// The number of the set whose grid is shown. With none, it is the latest set.
    set: Option<u32>,
    /// List every activity, and not only the latest.
    all: Option<String>,
    /// Without JavaScript, a member's page does not reload.
    pub pause: Option<String>,
    /// The class's code, as a newcomer brings it.
    pub code: Option<String>,
}

impl ClassQuery {
    /// The query that asks for the same page again. It may be empty.
    pub fn text(&self) -> String {
        let fields = [
            self.set.map(|number| format!("set={number}")),
            self.all.as_ref().map(|_| "all".into()),
        ];
        let fields = fields.into_iter().flatten().collect::<Vec<_>>().join("&");
        if fields.is_empty() { fields } else { format!("?{fields}") }
    }
}

#[derive(Template)]
#[template(path = "class/teacher.html")]
struct TeacherPart<'a> {
    page: &'a Page,
    class: Labels<'a>,
    query: String,
    /// The set whose grid is shown.
    shown: Option<&'a Activity>,
    /// The latest come first.
    activities: Vec<&'a Activity>,
    has_more: bool,
}

impl TeacherPart<'_> {
    fn link_to(&self, activity: &Activity) -> String {
        let grid = || self.class.link(&format!("?set={}", activity.number)) + "#grid";
        self.class.tournament_link(activity).unwrap_or_else(grid)
    }

    fn is_shown(&self, activity: &Activity) -> bool {
        self.shown == Some(activity)
    }
}

pub async fn add_parts(
    app: &App,
    class: Labels<'_>,
    live: &LiveClass,
    query: &ClassQuery,
    parts: &mut Parts<'_>,
) -> Result<()> {
    let (page, all) = (class.page, class.row.class.activities());
    let mut sets = all.iter().rev().filter(|activity| activity.set().is_some());
    let shown = sets.clone().find(|activity| Some(activity.number) == query.set).or(sets.next());
    let listed = if query.all.is_some() { all.len() } else { ACTIVITIES_SHOWN };
    let activities = all.iter().rev().take(listed).collect();
    let has_more = all.len() > listed;
    parts.add(TeacherPart { page, class, query: query.text(), shown, activities, has_more })?;
    parts.add_cached(Door::new(page, class.id, class.row))?;

    let Some(activity) = shown else { return Ok(()) };
    let classes = &app.service.classes;
    let set = classes.set(live, activity.number).await?;
    let answers = classes.answers(class.id, Answers::ToSet(activity.number)).await?;
    parts.triggers.also_after(READ_GRID_EVERY);
    grid::add_parts(class, activity, &set, &answers, parts)
}
