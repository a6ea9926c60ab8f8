//! The rules pages.

use askama::Template;
use axum::response::{Redirect, Response};
use misere_rules::{Position, Rules};

use super::Page;
use super::board::Diagram;
use crate::error::{Error, Result};
use crate::http::Path;

/// A page's texts are the messages that begin with its name.
struct Variant {
    name: &'static str,
    rules: &'static str,
    /// A finished game that shows the rule.
    example: &'static str,
    /// The rows of its table against the ordinary game.
    changes: &'static [&'static str],
}

const VARIANTS: [Variant; 4] = [
    Variant {
        name: "misere",
        rules: "3x3-misere",
        example: "x../xo./xo.",
        changes: &["winning", "draw", "perfect", "board"],
    },
    Variant { name: "ordinary", rules: "3x3", example: "o../xxx/..o", changes: &[] },
    Variant {
        name: "wild",
        rules: "3x3-wild",
        example: "..o/xxx/o..",
        changes: &["move", "winning", "perfect"],
    },
    Variant {
        name: "gravity",
        rules: "3x3-gravity",
        example: ".x./.xo/.xo",
        changes: &["move", "perfect"],
    },
];

#[derive(Template)]
#[template(path = "variant.html")]
struct VariantPage<'a> {
    page: &'a Page,
    title: String,
    variant: &'a Variant,
    rules: Rules,
}

impl VariantPage<'_> {
    fn text(&self, part: &str) -> String {
        self.page.say(&format!("{}-{part}", self.variant.name))
    }

    fn diagram(&self, position: &str) -> askama::Result<Diagram> {
        let position = Position::parse(self.rules, position).map_err(askama::Error::custom)?;
        Ok(Diagram::new(self.page.language(), position))
    }
}

pub async fn index(page: Page) -> Redirect {
    Redirect::to(&page.link("/variants/misere"))
}

pub async fn show(page: Page, Path(name): Path<String>) -> Result<Response> {
    let name = name.to_lowercase().replace('è', "e");
    let variant = VARIANTS.iter().find(|variant| variant.name == name).ok_or(Error::NoPage)?;
    let title = page.say(&format!("{name}-title"));
    page.render(&VariantPage { page: &page, title, variant, rules: variant.rules.parse()? })
}
