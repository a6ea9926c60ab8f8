//! The site's three places, which are its tabs.

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Play,
    Practise,
    Class,
}

impl Place {
    pub const ALL: [Place; 3] = [Place::Play, Place::Practise, Place::Class];

    /// The place that a page belongs to, if any.
    pub fn of(route: &str) -> Option<Place> {
        match route.split('/').nth(1)? {
            "" | "t" => Some(Place::Play),
            "practice" | "exercises" | "puzzles" | "lessons" | "analysis" | "review"
            | "variants" => Some(Place::Practise),
            "classes" | "activities" | "join" | "tournaments" => Some(Place::Class),
            _ => None,
        }
    }

    pub fn route(self) -> &'static str {
        match self {
            Place::Play => "/",
            Place::Practise => "/practice",
            Place::Class => "/classes",
        }
    }

    /// Names the place's icon, and its message after `tab-`.
    pub fn name(self) -> &'static str {
        match self {
            Place::Play => "play",
            Place::Practise => "practise",
            Place::Class => "class",
        }
    }
}
