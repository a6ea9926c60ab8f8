//! A list of positions in an address. Each `position` is under the nearest `rules` before it.

use misere_class::{Refusal, Set};
use misere_rules::{Position, Rules};
use misere_solver::Solver;
use url::form_urlencoded;

use crate::http::{App, Limit, Result};
use crate::pages::Page;

#[derive(Clone)]
pub struct Positions(pub Vec<Position>);

impl Positions {
    pub fn parse(query: &str) -> Result<Positions> {
        let (mut rules, mut positions) = (Rules::default(), Vec::new());
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            match &*name {
                "rules" => rules = value.parse()?,
                "position" if positions.len() == Set::MAX_SIZE => {
                    return Err(Refusal::SetSize.into());
                }
                "position" => positions.push(Position::parse(rules, &value)?),
                _ => {}
            }
        }
        Ok(Positions(positions))
    }

    /// Reads a set that is not empty. Each slow position counts as an analysis of its own.
    pub fn to_solve(app: &App, page: &Page, query: &str) -> Result<Positions> {
        let positions = Positions::parse(query)?;
        if positions.0.is_empty() {
            return Err(Refusal::SetSize.into());
        }
        for &position in &positions.0 {
            if Solver::may_be_slow(position) && !Solver::is_in_book(position) {
                app.limits.check(Limit::Analyses, page.visit.client)?;
            }
        }
        Ok(positions)
    }

    /// No value needs escaping.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = Vec::new();
        for equal in self.0.chunk_by(|one, next| one.rules() == next.rules()) {
            fields.push(("rules", equal[0].rules().to_string()));
            fields.extend(equal.iter().map(|position| ("position", position.to_string())));
        }
        fields
    }

    pub fn query(&self) -> String {
        let pairs = self.fields().into_iter().map(|(name, value)| format!("{name}={value}"));
        pairs.collect::<Vec<_>>().join("&")
    }

    pub fn link(&self, page: &Page, route: &str) -> String {
        page.link(&format!("{route}?{}", self.query()))
    }
}
