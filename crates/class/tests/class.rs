//! A class's members, door and activities.

use std::collections::HashSet;

use misere_class::*;
use misere_rules::{Game, Position, Rules};

fn with_members(mut class: Class, count: usize) -> (Class, Vec<MemberId>) {
    let ids = (0..count).map(|_| class.join("Aino".parse().unwrap(), 0).unwrap()).collect();
    (class, ids)
}

fn lasting(members: usize) -> (Class, Vec<MemberId>) {
    with_members(Class::new("7B").unwrap(), members)
}

fn only_a_tournament(members: usize) -> (Class, Vec<MemberId>) {
    with_members(Class::for_tournament(Plan::default(), 0, 0).unwrap(), members)
}

fn set(size: usize) -> Result<Set, Refusal> {
    let position = Position::new(Rules::default());
    let centre = position.parse_move("b2").ok();
    Set::new(Topic::Own, vec![Question::new(Game::new(position), false, centre.into_iter()); size])
}

fn pair(class: &mut Class, number: u32) {
    class.command(number, &Command::Start, 0).unwrap();
    class.run_tournament(|tournament| assert!(!tournament.advance(0, |_| Some(0)).is_empty()));
}

#[test]
fn equal_names_are_told_apart_and_the_513th_member_is_refused() {
    let (mut class, _) = lasting(510);
    let long = "W".repeat(24);
    class.join(long.parse().unwrap(), 0).unwrap();
    let twin = class.join(long.to_lowercase().parse().unwrap(), 0).unwrap();
    assert_eq!(class.name(twin).as_str(), format!("{} (2)", "w".repeat(20)));
    assert_eq!(class.members().map(|(_, name)| name).collect::<HashSet<_>>().len(), 512);
    assert_eq!(class.join("One more".parse().unwrap(), 0), Err(Refusal::Full));
}

#[test]
fn the_31st_exercise_and_the_201st_activity_are_refused_until_one_is_deleted() {
    assert_eq!([set(0), set(31)], [Err(Refusal::SetSize), Err(Refusal::SetSize)]);
    let ((mut class, _), set) = (lasting(1), set(30).unwrap());
    for _ in 0..199 {
        class.give_homework(&set, 5, None).unwrap();
    }
    class.ask(set.clone(), 5).unwrap();
    let full = class.clone();
    assert_eq!(class.ask(set.clone(), 5), Err(Refusal::TooManyActivities));
    assert_eq!(class.give_homework(&set, 5, None), Err(Refusal::TooManyActivities));
    assert_eq!(class.begin_tournament(Plan::default(), 5, 0), Err(Refusal::TooManyActivities));
    assert_eq!(class, full);
    class.delete_activity(7).unwrap();
    assert_eq!(class.give_homework(&set, 5, Some(4)), Err(Refusal::DueInPast));
    assert_eq!(class.give_homework(&set, 5, Some(5)), Ok(201));
}

#[test]
fn every_member_is_in_a_tournament_without_joining_and_so_is_a_latecomer() {
    let (mut class, _) = lasting(3);
    class.begin_tournament(Plan::default(), 0, 0).unwrap();
    class.join("Late".parse().unwrap(), 0).unwrap();
    assert_eq!(class.tournament().unwrap().standings().len(), 4);
}

#[test]
fn a_started_tournament_is_never_dropped_for_another_activity_and_an_unused_lobby_leaves_no_trace()
{
    let (mut class, _) = lasting(2);
    class.begin_tournament(Plan::default(), 0, 0).unwrap();
    let number = class.begin_tournament(Plan::default(), 0, 0).unwrap();
    assert_eq!(class.activities().len(), 1);
    pair(&mut class, number);
    assert_eq!(class.ask(set(1).unwrap(), 0), Err(Refusal::TournamentOn));
    class.give_homework(&set(1).unwrap(), 0, None).unwrap();
    assert_eq!(class.current_activity(), Some(number));
}

#[test]
fn a_repeated_press_neither_skips_a_question_nor_reveals_the_next() {
    let (mut class, _) = lasting(1);
    class.ask(set(2).unwrap(), 0).unwrap();
    let first = class.open_question().unwrap();
    class.explain(first, "a1");
    assert_eq!(class.open_question(), Some(first));
    class.reveal(first);
    assert_eq!(class.open_question(), None);
    for _ in 0..2 {
        class.go_on(first);
        class.reveal(first);
    }
    let second = class.open_question().unwrap();
    assert_eq!((second.number, class.activities()[0].asked()), (2, 2));
    class.go_on(second);
    assert!(!class.is_running());
}

#[test]
fn going_over_an_exercise_takes_no_answers_and_adds_no_activity() {
    let ((mut class, _), set) = (lasting(1), set(3).unwrap());
    let number = class.give_homework(&set, 0, None).unwrap();
    assert_eq!(class.go_over(number, set.clone(), 4), Err(Refusal::NoActivity));
    class.go_over(number, set, 2).unwrap();
    assert_eq!((class.open_question(), class.activities().len()), (None, 1));
    class.go_on(QuestionId { activity: number, number: 2 });
    assert!(class.questions().is_none());
}

#[test]
fn a_class_that_is_only_a_tournament_closes_with_it_until_it_is_kept() {
    let (mut class, ids) = only_a_tournament(3);
    class.command(1, &Command::Remove(ids[0]), 0).unwrap();
    assert_eq!((class.member(ids[0]), class.name(ids[0]).as_str()), (None, "Aino"));
    class.command(1, &Command::Readmit(ids[0]), 0).unwrap();
    class.command(1, &Command::Remove(ids[1]), 0).unwrap();
    class.command(1, &Command::Finish, 0).unwrap();
    class.command(1, &Command::Remove(ids[2]), 0).unwrap();
    let names: Vec<_> = class.stored_names().map(|(_, name)| name.as_str()).collect();
    assert_eq!(names, ["Aino", "#3"]);
    assert_eq!(class.check_can_join(), Err(Refusal::Over));
    assert_eq!(class.ask(set(1).unwrap(), 0), Err(Refusal::NotLasting));

    class.keep();
    assert_eq!(class.check_can_join(), Err(Refusal::Locked));
    assert_eq!(class.ask(set(1).unwrap(), 0), Ok(2));
}

#[test]
fn in_a_lasting_class_only_erasing_takes_a_members_place() {
    let (mut class, ids) = lasting(3);
    let number = class.begin_tournament(Plan::default(), 0, 0).unwrap();
    class.command(number, &Command::Remove(ids[0]), 0).unwrap();
    class.erase(ids[1], 0);
    assert_eq!(class.tournament().unwrap().standings().len(), 1);
    assert_eq!(class.command(number, &Command::Readmit(ids[1]), 0), Err(Refusal::NoPlayer));
    class.command(number, &Command::Finish, 0).unwrap();
    assert_eq!(class.command(number, &Command::Remove(ids[2]), 0), Err(Refusal::Over));
    let names = ids.iter().map(|&id| class.name(id).as_str().to_owned());
    assert_eq!(names.collect::<Vec<_>>(), ["Aino", "#2", "Aino (3)"]);
}

#[test]
fn the_hardest_exercise_is_the_one_that_most_missed_and_not_one_that_few_reached() {
    let total = |right_at_once, tried| Total { right_at_once, tried };
    assert_eq!(Total::hardest(&[total(20, 25), total(2, 25), total(0, 1)]), Some(2));
    assert_eq!(Total::hardest(&[total(5, 9), total(0, 4), total(0, 4)]), Some(2));
    assert_eq!(Total::hardest(&[total(3, 3), total(0, 0)]), None);
    let grades = [Grade::RightAtOnce, Grade::SolvedLater, Grade::Failed, Grade::NotTried];
    assert_eq!(Total::of(grades), total(1, 3));
}
