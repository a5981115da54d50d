use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

mod replacing;

use wuzi_record as record;
use wuzi_record::{Defaults, Ending, EndingReason, Format, Reader, Record};
use wuzi_rules::{Color, Game, NamedOpening, Point, Rule, Rules, Turn};
use wuzi_store::{Cause, Trouble};

use super::*;

struct Shelf {
    collection: Collection,
    home: TempDir,
}

impl Shelf {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        Self { collection: Collection::open(home.path()).unwrap().0, home }
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// With the numbers of the games that were skipped.
    fn import(&mut self, path: &Path, goes_on: bool) -> Outcome<(Imported, Vec<usize>)> {
        let skipped = RefCell::new(Vec::new());
        let note = |_: &Path, note| {
            if let Note::Skipped(number, ..) = note {
                skipped.borrow_mut().push(number);
            }
        };
        let how = Importing {
            reader: Reader::default(),
            game: None,
            progress: &|_| goes_on,
            note: &note,
            given: None,
        };
        Ok((self.collection.import(&[path.into()], &how)?, skipped.take()))
    }

    fn add(&mut self, name: &str, text: impl AsRef<[u8]>) -> (Imported, Vec<usize>) {
        self.import(&self.write(name, text), true).unwrap()
    }

    fn count(&self, filter: Filter) -> usize {
        self.collection.search(&filter, 0).unwrap().0
    }
}

fn position(moves: &str) -> Game {
    record::read_bytes(moves.as_bytes(), None, Defaults::default()).unwrap().games[0]
        .final_position()
}

/// Its stones lie in so few points that many games meet.
fn random_game(rules: Rules, rng: &mut SmallRng) -> Record {
    let (mut game, center) = (Game::new(rules), rules.size().center());
    if rng.random_ratio(1, 10) {
        game = Game::with_setup(rules, [(center, Color::Black)], Color::White).unwrap();
    }
    for _ in 0..rng.random_range(1..7) {
        let free =
            rules.size().points().filter(|&it| it.distance(center) <= 1 && game.check(it).is_ok());
        match free.choose(rng).filter(|_| rng.random_ratio(19, 20)) {
            Some(point) => game.play(point).unwrap(),
            None => game.pass().unwrap(),
        }
    }
    let mut record = Record::from_game(&game);
    let winner = [Some(Color::Black), None, Some(Color::White)][rng.random_range(..3_usize)];
    record.info.ending =
        rng.random_ratio(4, 5).then_some(Ending { winner, reason: EndingReason::Unstated });
    record.info.players.black.name = ["Ann", "Bo"][rng.random_range(..2_usize)].into();
    record.info.date = rng.random_range(1990..2020).to_string();
    record.info.title = rng.random::<u32>().to_string();
    record
}

/// The tally of all games that reach a position, and of the position that each next stone makes.
fn scanned(games: &[Record], wanted: &Game) -> (Tally, Vec<(Game, Tally)>) {
    let (mut all, mut next) = (Tally::default(), Vec::<(Game, Tally)>::new());
    for record in games {
        let count = |tally: &mut Tally| {
            let winner = record.info.ending.map(|it| it.winner);
            tally.games += 1;
            tally.black += u32::from(winner == Some(Some(Color::Black)));
            tally.draw += u32::from(winner == Some(None));
            tally.white += u32::from(winner == Some(Some(Color::White)));
        };
        let line: Vec<Game> =
            record.line_from(record::NodeId::ROOT).map(|id| record.game_at(id)).collect();
        let Some(at) = line.iter().rposition(|it| !Turn::between(it, wanted).is_empty()) else {
            continue;
        };
        count(&mut all);
        if let Some(after) = line.get(at + 1).filter(|it| it.stone_count() > wanted.stone_count()) {
            let (turn, point) =
                (Turn::between(&line[at], wanted)[0], after.moves().last().unwrap().point.unwrap());
            let mut after = wanted.clone();
            after.play(turn.point(wanted.size(), point)).unwrap();
            match next.iter_mut().find(|it| is_same_move(wanted, &it.0, &after)) {
                Some(known) => count(&mut known.1),
                None => count(&mut next.push_mut((after, Tally::default())).1),
            }
        }
    }
    (all, next)
}

fn is_same_move(before: &Game, one: &Game, other: &Game) -> bool {
    let [one, other] = [one, other].map(|it| it.moves().last().unwrap().point.unwrap());
    Turn::between(before, before).iter().any(|turn| turn.point(before.size(), one) == other)
}

fn assert_agrees(shelf: &Shelf, games: &[Record], rules: Rules, rng: &mut SmallRng) {
    for round in 0..40 {
        let sample = random_game(rules, rng);
        let rule = [None, Some(Rule::Freestyle), Some(Rule::Standard), None][round % 4];
        let wanted = sample
            .game_at(sample.line_from(record::NodeId::ROOT).take(round % 5 + 1).last().unwrap());
        let player = if round % 3 == 0 { "ann" } else { "" };
        let passing =
            games.iter().filter(|it| player.is_empty() || it.info.players.black.name == "Ann");
        let passing = passing.filter(|it| rule.is_none_or(|rule| it.rules().rule() == rule));
        let passing = Vec::from_iter(passing.cloned());
        let (all, next) = scanned(&passing, &wanted);
        let filter = Filter { player: player.into(), rule, ..Filter::default() };
        let reached = shelf.collection.reaching(&wanted, &filter, 5).unwrap();
        assert_eq!((reached.all, reached.moves.len()), (all, next.len()), "{:?}", wanted.moves());
        let reaches = |game: &&Record| scanned(std::slice::from_ref(game), &wanted).0.games == 1;
        let mut dates = Vec::from_iter(passing.iter().filter(reaches).map(|it| &it.info.date));
        dates.sort_by(|one, other| other.cmp(one));
        dates.truncate(5);
        assert_eq!(Vec::from_iter(reached.games.iter().map(|it| &it.date)), dates);
        for (point, tally) in reached.moves {
            let mut after = wanted.clone();
            after.play(point).unwrap();
            assert_eq!(
                next.iter().find(|it| is_same_move(&wanted, &it.0, &after)).unwrap().1,
                tally
            );
        }
    }
}

#[test]
fn the_search_by_position_agrees_with_a_plain_scan_as_imports_come_and_go() {
    for (seed, size) in [(1, "15"), (2, "6"), (3, "7x5")] {
        let rules = Rules::new(size.parse().unwrap(), 5, Rule::Freestyle).unwrap();
        let standard = Rules::new(rules.size(), 5, Rule::Standard).unwrap();
        let (mut shelf, mut rng) = (Shelf::new(), SmallRng::seed_from_u64(seed));
        let games: Vec<Record> =
            (0..400).map(|n| random_game([rules, rules, standard][n % 3], &mut rng)).collect();
        for (name, part) in [("a.sgf", 0..30), ("b.sgf", 20..300), ("c.sgf", 250..400)] {
            shelf.add(name, record::write(&games[part.clone()], Format::Sgf).unwrap().bytes);
            assert_agrees(&shelf, &games[..part.end], rules, &mut rng);
        }
        let middle = shelf.collection.imports().unwrap()[1].id;
        assert_eq!(shelf.collection.remove(&[middle], |_| true).unwrap(), 220);
        assert_agrees(&shelf, &[&games[..30], &games[250..]].concat(), rules, &mut rng);
        let newer = record::write(&games[100..320], Format::Sgf).unwrap().bytes;
        assert_eq!(shelf.add("c.sgf", newer).0.replaced, 80);
        assert_agrees(&shelf, &[&games[..30], &games[100..320]].concat(), rules, &mut rng);
    }
}

#[test]
fn importing_again_adds_nothing_in_any_format_and_a_stop_adds_nothing_at_all() {
    let (mut shelf, games) = (Shelf::new(), "(;PB[Ann];B[hh];W[ig])(;B[aa])(;B[aa])");
    let path = shelf.write("in/a.sgf", games);
    assert!(matches!(shelf.import(&path, false), Err(CollectionError::Stopped)));
    assert!(shelf.collection.is_empty().unwrap() && shelf.collection.imports().unwrap().is_empty());
    assert_eq!(shelf.add("in/a.sgf", games).0, Imported { added: 3, ..Imported::default() });
    assert_eq!(shelf.add("in/a.sgf", games).0, Imported { known: 3, ..Imported::default() });
    shelf.write("in/deep/no-extension", "a15");
    shelf.write("in/deep/photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01");
    shelf.write("in/README", "These are the games of our club.");
    shelf.write("in/.hidden/c.txt", "h8");
    let folder = shelf.import(path.parent().unwrap(), true).unwrap().0;
    assert_eq!(
        (folder, shelf.count(Filter::default())),
        (Imported { known: 4, passed_over: 2, ..Imported::default() }, 3)
    );
}

#[test]
fn a_bad_game_is_skipped_and_those_after_it_are_read() {
    let good = |name: &str| format!("(;GM[4]PB[{name}];B[hh];W[ii])\n");
    let bad = [
        "(;B[hh];W[hh])",
        "(;SZ[999];B[aa](;W[bb]C[:-)]))",
        "(;B[hh] oops)",
        "(;GM[4])",
        "(;GM[4];B[hh];W[i",
    ];
    let text: String =
        bad.iter().enumerate().map(|(n, bad)| format!("{bad}\n{}", good(&n.to_string()))).collect();
    let (count, skipped) = Shelf::new().add("a.sgf", text);
    assert_eq!((count.added, skipped), (5, vec![1, 3, 5, 7, 9]));

    let games = ["h8 i9", "h8 what", "h8 h8", "h8 j10"]
        .map(|it| format!("<game id='1'><move>{it}</move></game>"));
    let (count, skipped) =
        Shelf::new().add("a.rif", format!("<database><games>{}", games.concat()));
    assert_eq!((count.added, count.unread, skipped), (0, 1, vec![]));
    let (count, skipped) = Shelf::new()
        .add("a.rif", format!("<database><games>{}</games></database>", games.concat()));
    assert_eq!((count.added, skipped), (2, vec![2, 3]));
}

#[test]
fn games_are_found_by_player_event_date_opening_and_result() {
    let mut shelf = Shelf::new();
    shelf.add(
        "a.sgf",
        "(;PB[Jüri O'Neil]PW[李明]EV[World 100%]DT[2019-05-24]RE[B+R];B[hh];W[hg];B[ig])\
         (;PB[李明]PW[JÜRI Tamm]EV[Open]DT[2021]RE[0];B[hh];W[ig];B[jf])(;PB[Bo]DT[3.4.2015];B[aa])",
    );
    let count = |change: &dyn Fn(&mut Filter)| {
        let mut filter = Filter::default();
        change(&mut filter);
        shelf.count(filter)
    };
    for (player, games) in [
        ("jüri", 2),
        ("juri", 2),
        ("üri", 0),
        ("o'neil, jü", 1),
        ("李", 2),
        ("jüri 李", 0),
        ("%", 0),
        ("' OR 1 --", 0),
    ] {
        assert_eq!(count(&|it| it.player = player.into()), games, "{player}");
    }
    for (date, games) in [
        ("2019", 1),
        ("2019-05", 1),
        ("2019-05-25", 0),
        ("2015..2019", 2),
        ("2019-2021", 2),
        ("2016..", 2),
        ("..2015", 1),
        ("2015-04-01..2015-04-30", 1),
        ("24.05.2019", 1),
        ("2021-01-01..2021-12-31", 1),
        ("2021-01-01..2021-12-30", 0),
        ("2021-01", 0),
    ] {
        assert_eq!(count(&|it| it.period = Some(Period::parse(date).unwrap())), games, "{date}");
    }
    assert_eq!(
        ["", "May", "19", "2019-13", "03/04/2019", "2020..2015"].map(Period::parse),
        [None; 6]
    );
    assert_eq!(count(&|it| (it.player, it.color) = ("李".into(), Some(Color::White))), 1);
    assert_eq!(count(&|it| it.event = "100%".into()), 1);
    assert_eq!(count(&|it| it.result = Some(None)), 1);
    assert_eq!(count(&|it| it.opening = NamedOpening::all().nth(3)), 1);
    let dates: Vec<String> = shelf
        .collection
        .search(&Filter::default(), 9)
        .unwrap()
        .1
        .into_iter()
        .map(|it| it.date)
        .collect();
    assert_eq!(dates, ["2021", "2019-05-24", "2015-04-03"]);
}

#[test]
fn moves_that_mirror_each_other_are_one_and_face_as_books_have_them() {
    let mut shelf = Shelf::new();
    shelf.add("a.sgf", "(;B[hh];W[gi];B[fh])(;B[hh];W[gh])(;B[hh];W[hi];B[gi])");
    let moves = |asked: &str| {
        let reached = shelf.collection.reaching(&position(asked), &Filter::default(), 0).unwrap();
        BTreeMap::from_iter(reached.moves.iter().map(|&(at, tally): &(Point, Tally)| {
            (Rules::GOMOKU.size().point_name(at), tally.games)
        }))
    };
    assert_eq!(moves("h8"), [("H9".into(), 2), ("I9".into(), 1)].into());
    assert_eq!(moves("h8 h9"), [("I9".into(), 1)].into());
    assert_eq!(moves("h8 i9"), [("J8".into(), 1)].into());
}

#[test]
fn a_stored_game_is_whole_and_my_games_are_followed() {
    let (mut shelf, own) = (Shelf::new(), include_str!("../../../../tests/stored/version-1.wuzi"));
    let path = shelf.write("games/a.wuzi", own);
    let mine = Filter { whose: Whose::Mine, ..Filter::default() };
    for _ in 0..2 {
        shelf.collection.catch_up().unwrap();
    }
    let (count, games) = shelf.collection.search(&mine, 9).unwrap();
    let original = record::read_file(&path, Defaults::default()).unwrap().games.remove(0);
    assert_eq!((count, shelf.collection.record(games[0].id).unwrap()), (1, original));
    fs::remove_file(path).unwrap();
    shelf.collection.catch_up().unwrap();
    assert!(shelf.collection.is_empty().unwrap());
}

#[test]
fn a_damaged_or_newer_file_is_set_aside() {
    let Shelf { collection, home } = Shelf::new();
    collection.db.pragma_update(None, "user_version", VERSION + 1).unwrap();
    drop(collection);
    assert!(matches!(
        Collection::open(home.path()).unwrap().1,
        Some(Trouble::Unreadable { cause: Cause::Newer, .. })
    ));
    fs::write(
        home.path().join(FILE),
        "This is no database, though it is long enough to have a header.",
    )
    .unwrap();
    assert!(Collection::open(home.path()).unwrap().0.is_empty().unwrap());
    assert!(home.path().join("unread-2-collection.sqlite").exists());
}

/// Each has the game of Ann against 李明.
const VERSIONS: [&[u8]; 3] = [
    include_bytes!("../../../../tests/stored/collection-1.sqlite"),
    include_bytes!("../../../../tests/stored/collection-2.sqlite"),
    include_bytes!("../../../../tests/stored/collection-3.sqlite"),
];

fn home_with(collection: &[u8]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(FILE), collection).unwrap();
    home
}

fn assert_has_anns_game(collection: &Collection) {
    let filter = Filter { player: "明".into(), rule: Some(Rule::Freestyle), ..Filter::default() };
    let reached = collection.reaching(&position("h8 i8"), &filter, 9).unwrap();
    assert_eq!((reached.all.black, reached.moves[0].0), (1, Point::new(8, 6)));
    assert_eq!(collection.record(reached.games[0].id).unwrap().info.players.black.name, "Ann");
    assert_eq!(collection.imports().unwrap()[0].games, 1);
}

#[test]
fn each_version_is_searched_and_knows_its_games_again() {
    for file in VERSIONS {
        let home = home_with(file);
        let mut shelf = Shelf { collection: Collection::open(home.path()).unwrap().0, home };
        assert_has_anns_game(&shelf.collection);
        let same = "(;PB[Ann]PW[李明]DT[2020-01-02]RE[B+R];B[hh];W[hg];B[ig])";
        assert_eq!(shelf.add("a.sgf", same).0.known, 1);
    }
}

#[test]
fn each_version_is_read_without_writing_anything() {
    for file in VERSIONS {
        let home = home_with(file);
        let collection = Collection::open_without_writing(home.path()).unwrap().unwrap();
        assert_has_anns_game(&collection);
        assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
        assert!(fs::read(home.path().join(FILE)).unwrap() == file);
    }
    let nowhere = tempfile::tempdir().unwrap();
    assert!(Collection::open_without_writing(nowhere.path()).unwrap().unwrap().is_empty().unwrap());
    assert_eq!(fs::read_dir(&nowhere).unwrap().count(), 0);
}

#[test]
fn games_that_a_kill_has_left_in_the_log_are_read_without_writing() {
    let mut shelf = Shelf::new();
    shelf.add("a.sgf", "(;B[hh])(;B[aa])");
    let copy = tempfile::tempdir().unwrap();
    for name in [FILE, "collection.sqlite-wal"] {
        fs::copy(shelf.home.path().join(name), copy.path().join(name)).unwrap();
    }
    let collection = Collection::open_without_writing(copy.path()).unwrap().unwrap();
    assert_eq!(collection.search(&Filter::default(), 0).unwrap().0, 2);
    assert_eq!(fs::read_dir(&copy).unwrap().count(), 2);
}

/// Turns a collection into one of version 2, which knew no files within a folder.
const AS_VERSION_2: &str = "
    UPDATE owners SET file = (SELECT import FROM files WHERE id = file);
    ALTER TABLE owners RENAME file TO import;
    DROP TABLE files; DROP INDEX games_by_rule; DROP INDEX games_of_mine; DROP INDEX games_by_renjunet_id;
    ALTER TABLE games DROP rule; ALTER TABLE games DROP renjunet_id; ALTER TABLE imports DROP games;
    UPDATE games SET fingerprint = id, day = 0;
    PRAGMA user_version = 2;";

impl Shelf {
    /// Changes the tables, and opens the collection again.
    fn reopen_after(&mut self, sql: &str) {
        self.collection.db.execute_batch(sql).unwrap();
        self.collection = Collection::open(self.home.path()).unwrap().0;
    }
}

#[test]
fn version_1_gains_the_position_before_a_set_up_and_has_its_tallies_counted_again() {
    let mut shelf = Shelf::new();
    let game = |n| format!("(;GM[4]SZ[15]RU[renju]PB[{n}]RE[B+R];B[hh];W[ih];AB[aa]AW[ab];B[cc])");
    shelf.add("a.sgf", (0..70).map(game).collect::<String>());
    let key = wuzi_rules::PositionKey::of(&position("h8 i8")).number() as i64;
    shelf.reopen_after(&format!(
        "{AS_VERSION_2} DELETE FROM positions WHERE key = {key}; DELETE FROM tallies WHERE key = {key};
         UPDATE tallies SET games = games - 1;
         INSERT INTO games SELECT 99, 0, 0, black, white, event, 0, NULL, 0, 0 FROM games LIMIT 1;
         INSERT INTO records VALUES (99, CAST('AB[' AS BLOB)); PRAGMA user_version = 1"
    ));
    let renju = Filter { rule: Some(Rule::Renju), ..Filter::default() };
    for moves in ["h8", "h8 i8"] {
        let reached = shelf.collection.reaching(&position(moves), &renju, 9).unwrap();
        assert_eq!(reached.all.black, 70, "{moves}");
    }
    assert_eq!(shelf.count(Filter::default()), 71);
}

#[test]
fn my_games_are_tallied_apart_from_the_imported_ones() {
    let mut shelf = Shelf::new();
    shelf.add("a.sgf", (0..70).map(|n| format!("(;PB[{n}];B[hh])")).collect::<String>());
    let start = position("h8");
    let own = record::write(&[Record::from_game(&start)], Format::Wuzi).unwrap();
    shelf.write("games/a.wuzi", own.bytes);
    shelf.collection.catch_up().unwrap();
    let count = |whose| {
        let reached = shelf.collection.reaching(&start, &Filter { whose, ..Filter::default() }, 99);
        reached.map(|it| (it.all.games, it.games.len())).unwrap()
    };
    assert_eq!([Whose::Imported, Whose::Mine, Whose::All].map(count), [(70, 70), (1, 1), (71, 71)]);
}
