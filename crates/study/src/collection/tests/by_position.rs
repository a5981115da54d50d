//! The search by position, compared with a plain scan of random games.

use super::*;

/// Makes a game whose stones lie in so few points that many games meet.
fn random_game(rules: Rules, rng: &mut SmallRng) -> Record {
    let mut game = Game::new(rules);
    let center = rules.size().center();
    if rng.random_ratio(1, 10) {
        game = Game::with_setup(rules, [(center, Color::Black)], Color::White).unwrap();
    }
    for _ in 0..rng.random_range(1..7) {
        let free = rules
            .size()
            .points()
            .filter(|&point| point.distance(center) <= 1 && game.check(point).is_ok());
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

/// Returns the tally of all games that reach a position, and of the position that each next stone makes.
fn scanned(games: &[Record], wanted: &Game) -> (Tally, Vec<(Game, Tally)>) {
    let mut all = Tally::default();
    let mut next = Vec::<(Game, Tally)>::new();
    for record in games {
        let count = |tally: &mut Tally| {
            let winner = record.info.ending.map(|ending| ending.winner);
            tally.games += 1;
            tally.black += u32::from(winner == Some(Some(Color::Black)));
            tally.draw += u32::from(winner == Some(None));
            tally.white += u32::from(winner == Some(Some(Color::White)));
        };
        let line: Vec<Game> =
            record.line_from(record::NodeId::ROOT).map(|id| record.game_at(id)).collect();
        let Some(at) = line.iter().rposition(|game| !Symmetry::between(game, wanted).is_empty())
        else {
            continue;
        };
        count(&mut all);
        if let Some(after) =
            line.get(at + 1).filter(|game| game.stone_count() > wanted.stone_count())
        {
            let symmetry = Symmetry::between(&line[at], wanted)[0];
            let point = after.moves().last().unwrap().point.unwrap();
            let mut after = wanted.clone();
            after.play(symmetry.apply(wanted.size(), point)).unwrap();
            match next.iter_mut().find(|(known, _)| is_same_move(wanted, known, &after)) {
                Some((_, tally)) => count(tally),
                None => count(&mut next.push_mut((after, Tally::default())).1),
            }
        }
    }
    (all, next)
}

fn is_same_move(before: &Game, one: &Game, other: &Game) -> bool {
    let [one, other] = [one, other].map(|game| game.moves().last().unwrap().point.unwrap());
    Symmetry::between(before, before)
        .iter()
        .any(|symmetry| symmetry.apply(before.size(), one) == other)
}

fn assert_agrees(fixture: &Fixture, games: &[Record], rules: Rules, rng: &mut SmallRng) {
    for round in 0..40 {
        let sample = random_game(rules, rng);
        let rule = [None, Some(Rule::Freestyle), Some(Rule::Standard), None][round % 4];
        let wanted = sample
            .game_at(sample.line_from(record::NodeId::ROOT).take(round % 5 + 1).last().unwrap());
        let player = if round % 3 == 0 { "ann" } else { "" };
        let passing =
            games.iter().filter(|game| player.is_empty() || game.info.players.black.name == "Ann");
        let passing = passing.filter(|game| rule.is_none_or(|rule| game.rules().rule() == rule));
        let passing = Vec::from_iter(passing.cloned());
        let (all, next) = scanned(&passing, &wanted);
        let filter = Filter { player: player.into(), rule, ..Filter::default() };
        let reached = fixture.collection.reaching(&wanted, &filter, 5).unwrap();
        assert_eq!((reached.all, reached.moves.len()), (all, next.len()), "{:?}", wanted.moves());
        let reaches = |game: &&Record| scanned(std::slice::from_ref(game), &wanted).0.games == 1;
        let mut dates = Vec::from_iter(passing.iter().filter(reaches).map(|game| &game.info.date));
        dates.sort_by(|one, other| other.cmp(one));
        dates.truncate(5);
        assert_eq!(Vec::from_iter(reached.games.iter().map(|game| &game.date)), dates);
        for (point, tally) in reached.moves {
            let mut after = wanted.clone();
            after.play(point).unwrap();
            assert_eq!(
                next.iter().find(|(known, _)| is_same_move(&wanted, known, &after)).unwrap().1,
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
        let mut fixture = Fixture::new();
        let mut rng = SmallRng::seed_from_u64(seed);
        let games: Vec<Record> =
            (0..400).map(|n| random_game([rules, rules, standard][n % 3], &mut rng)).collect();
        for (name, part) in [("a.sgf", 0..30), ("b.sgf", 20..300), ("c.sgf", 250..400)] {
            fixture.add(name, record::write(&games[part.clone()], Format::Sgf).unwrap().bytes);
            assert_agrees(&fixture, &games[..part.end], rules, &mut rng);
        }
        let middle = fixture.collection.imports().unwrap()[1].id;
        assert_eq!(fixture.collection.remove(&[middle], |_| true).unwrap(), 220);
        assert_agrees(&fixture, &[&games[..30], &games[250..]].concat(), rules, &mut rng);
        let newer = record::write(&games[100..320], Format::Sgf).unwrap().bytes;
        assert_eq!(fixture.add("c.sgf", newer).0.replaced, 80);
        assert_agrees(&fixture, &[&games[..30], &games[100..320]].concat(), rules, &mut rng);
    }
}
