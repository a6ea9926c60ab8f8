//! What is remembered for a browser. It is only a convenience, so a failure is logged and no more.

use std::collections::HashMap;

use misere_table::Name;

use super::{Browsers, Error};
use crate::ids::Key;
use crate::store::{self, Topic};

#[derive(Default)]
pub struct Memories(HashMap<String, String>);

impl Memories {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, topic: Topic) -> Option<&str> {
        self.0.get(topic.name()).map(String::as_str)
    }
}

impl Browsers {
    pub async fn memories(&self, browser: Key) -> Memories {
        self.try_memories(browser).await.unwrap_or_default()
    }

    pub(super) async fn try_memories(&self, browser: Key) -> Option<Memories> {
        or_log(self.store.memories(browser).await.map(Memories).map(Some))
    }

    pub async fn remember(&self, browser: Key, topic: Topic, value: &str) {
        or_log(self.store.remember(browser, topic, value).await);
    }

    pub async fn name(&self, browser: Key) -> Option<Name> {
        self.memories(browser).await.of(Topic::Name)?.parse().ok()
    }

    pub async fn remember_name(&self, browser: Key, name: &Name) {
        self.remember(browser, Topic::Name, name.as_str()).await;
    }

    pub async fn forget_name(&self, browser: Key) {
        or_log(self.store.remove_memory(browser, Topic::Name).await);
    }
}

pub(super) fn or_log<T: Default>(outcome: Result<T, store::Error>) -> T {
    outcome.unwrap_or_else(|error| {
        Error::from(error).log();
        T::default()
    })
}
