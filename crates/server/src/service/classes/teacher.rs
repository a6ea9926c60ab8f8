//! What a class's teacher can do. The organiser of a tournament is its class's teacher.

use misere_class::{Class, MemberId, Plan, Refusal, Set, Status};
use misere_table::{Millis, Name};

use super::{Classes, LiveClass};
use crate::ids::{ClassId, Key, Secret};
use crate::service::links::new_lasting_link;
use crate::service::live::{Author, Holder, Worker};
use crate::service::{Day, Error, Result};
use crate::store::{ClassRow, unix_millis};

pub enum NewActivity {
    Tournament,
    Questions(Set),
    /// With the day by which it is due.
    Homework(Set, Option<Day>),
}

impl Classes {
    /// Creates a class. `browser` is the secret of a teacher who is a browser. Sending the same
    /// `form` again returns the same class, until something has happened in it.
    pub async fn create(
        &self,
        class: Class,
        teacher: Holder,
        browser: Option<&Secret>,
        form: Option<&str>,
    ) -> Result<LiveClass> {
        let key = teacher.key();
        let derived = form.map(|form| ClassId::derive(&[&String::from(key), form]));
        let mut id = derived.unwrap_or_else(ClassId::random);
        loop {
            let mut new = ClassRow::new(class.clone(), key);
            let maker = browser.filter(|_| class.is_lasting());
            new.links.extend(maker.map(|maker| new_lasting_link(maker, id)));
            if let Some(live) = self.cache.create(id, new, teacher.author()).await? {
                return Ok(live);
            }
            match self.cache.load_fresh(id, None).await {
                Ok(live) if is_unused(&live.stored()) && live.stored().is_teacher(Some(key)) => {
                    return Ok(live);
                }
                Ok(_) => id = ClassId::random(),
                // The id is free, so it was the code that was taken.
                Err(Error::NoClass) => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Changes the class on behalf of its teacher.
    pub async fn lead(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        edit: impl Fn(&mut Class, Millis) -> Result<(), Refusal> + Sync,
    ) -> Result<()> {
        self.change_as_teacher(live, key, |row, now| Ok(edit(&mut row.class, now)?)).await
    }

    /// Stores the teacher's change, and does the work that follows from it.
    pub(super) async fn change_as_teacher(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        edit: impl Fn(&mut ClassRow, Millis) -> Result<()> + Sync,
    ) -> Result<()> {
        let changed = self.change(live, Author::Person(key), |row, now| {
            row.check_teacher(key)?;
            edit(row, now)
        });
        changed.await?;
        self.work(live).await
    }

    /// Begins an activity. Sending the same `form` again begins no other, while this one is on.
    pub async fn begin(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        new: &NewActivity,
        today: Day,
        form: &str,
    ) -> Result<()> {
        let (form, day) = (Secret::derive(&[form]).key(), today.number());
        let begin = |row: &mut ClassRow, now| {
            let class = &mut row.class;
            let is_on = class.activities().last().is_some_and(|latest| {
                latest.is_homework() || class.current_activity() == Some(latest.number)
            });
            if is_on && row.last_form == Some(form) {
                return Ok(());
            }
            row.new_set = match new {
                NewActivity::Tournament => {
                    class.begin_tournament(Plan::default(), day, now).and(Ok(None))
                }
                NewActivity::Questions(set) => {
                    class.ask(set.clone(), day).and(Ok(Some(set.clone())))
                }
                NewActivity::Homework(set, due) => {
                    class.give_homework(set, day, due.map(Day::number)).and(Ok(Some(set.clone())))
                }
            }?;
            row.last_form = Some(form);
            Ok(())
        };
        self.change_as_teacher(live, key, begin).await
    }

    /// Ends the activity with this number, if it is still the one that is on.
    pub async fn end(&self, live: &LiveClass, key: Option<Key>, activity: u32) -> Result<()> {
        let end = |class: &mut Class, _| match class.current_activity() == Some(activity) {
            true => class.end(),
            false => Ok(()),
        };
        self.lead(live, key, end).await
    }

    pub async fn rename(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        member: MemberId,
        name: Name,
    ) -> Result<()> {
        self.lead(live, key, |class, _| class.rename(member, name.clone())).await
    }

    pub async fn lock(&self, live: &LiveClass, key: Option<Key>) -> Result<()> {
        let lock = |row: &mut ClassRow, _| {
            row.class.set_locked(true);
            Ok(())
        };
        self.change_as_teacher(live, key, lock).await
    }

    /// Opens the door. A code that has lapsed is replaced. So is that of a lasting class, since the
    /// door may have been locked against somebody who had it.
    pub async fn unlock(&self, live: &LiveClass, key: Option<Key>) -> Result<()> {
        let code = self.free_code().await?;
        let unlock = |row: &mut ClassRow, _| {
            let needs_code = row.has_code_lapsed() || (row.class.is_lasting() && row.is_locked());
            if needs_code && !row.class.has_closed() {
                (row.code, row.code_since) = (code.clone(), unix_millis());
            }
            row.class.set_locked(false);
            Ok(())
        };
        self.change_as_teacher(live, key, unlock).await
    }

    /// Makes a class that is only a tournament into a lasting one.
    pub async fn keep(&self, live: &LiveClass, browser: &Secret) -> Result<()> {
        let code = self.free_code().await?;
        let keep = |row: &mut ClassRow, _| {
            if row.class.is_lasting() {
                return Ok(());
            }
            if row.class.has_closed() {
                // Another class may have taken the old code.
                row.code = code.clone();
            }
            row.class.keep();
            row.needs_code = true;
            row.drop_former_members();
            row.links.push(new_lasting_link(browser, live.id));
            Ok(())
        };
        self.change_as_teacher(live, Some(browser.key()), keep).await
    }

    pub async fn delete(&self, live: &LiveClass, key: Option<Key>) -> Result<()> {
        live.stored().check_teacher(key)?;
        self.store().delete_class(live.id).await?;
        // The reload finds the row gone, tells its subscribers, and fails.
        let _ = self.cache.reload(live).await;
        Ok(())
    }
}

impl ClassRow {
    pub fn check_teacher(&self, key: Option<Key>) -> Result<()> {
        if self.is_teacher(key) { Ok(()) } else { Err(Error::NotOrganiser) }
    }
}

fn is_unused(row: &ClassRow) -> bool {
    match row.class.is_lasting() {
        true => row.class.activities().is_empty() && row.class.members().len() == 0,
        false => row.tournament_status() == Some(Status::Waiting),
    }
}
