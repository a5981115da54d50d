//! Writing and then reading is the identity, for all that a format can hold.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wuzi_record::*;
use wuzi_rules::*;

use crate::{game, game_with, written};

/// Returns text that would break out of a careless writer's quoting.
fn awkward_text(rng: &mut SmallRng) -> String {
    let pieces = [
        "]",
        "[",
        "\\",
        ")",
        "(;",
        ";B[aa]",
        ":",
        "\n",
        "\\\n",
        "\"",
        "},{",
        ",",
        " ",
        "\t",
        "\0",
        "\x1b[2J",
        "五子棋",
        "é",
        "😀",
        "\nPiskvorky 9x9\n",
    ];
    let middle: String =
        (0..rng.random_range(0..6)).map(|_| *pieces.choose(rng).unwrap()).collect();
    format!("<{middle}{}", ["\\", "]", "棋"].choose(rng).unwrap())
}

fn random_rules(rng: &mut SmallRng, max_side: u64) -> Rules {
    let size = Size::new(rng.random_range(5..=max_side), rng.random_range(5..=max_side)).unwrap();
    Rules::new(size, 5, *Rule::ALL.choose(rng).unwrap()).unwrap()
}

fn random_point(rng: &mut SmallRng, size: Size) -> Point {
    Point::new(rng.random_range(0..size.width()), rng.random_range(0..size.height()))
}

/// Returns a legal tree with all that SGF holds.
fn random_tree(rng: &mut SmallRng, max_side: u64) -> Record {
    let rules = random_rules(rng, max_side);
    let other_line = Rules::new(rules.size(), rng.random_range(3..=9), rules.rule());
    let mut record = Record::new(other_line.unwrap_or(rules));
    record.info.players.black.name = awkward_text(rng);
    record.info.players.white.name = awkward_text(rng);
    record.info.title = awkward_text(rng);
    record.info.date = awkward_text(rng);
    record.notes_mut(NodeId::ROOT).comment = awkward_text(rng);
    let mut ids = vec![NodeId::ROOT];
    for _ in 0..rng.random_range(0..40) {
        let parent =
            if rng.random_bool(0.7) { ids[ids.len() - 1] } else { *ids.choose(rng).unwrap() };
        let color = *Color::BOTH.choose(rng).unwrap();
        let point = rng.random_bool(0.9).then(|| random_point(rng, rules.size()));
        let id = record.add(parent, rng.random_bool(0.9).then_some(Move { color, point }));
        let notes = record.notes_mut(id);
        let point = random_point(rng, rules.size());
        match rng.random_range(0..10) {
            0 => notes.comment = awkward_text(rng),
            1 => notes.labels.push((point, awkward_text(rng))),
            2 => notes.setup.push((point, rng.random_bool(0.8).then_some(color))),
            3 => notes.to_move = Some(color),
            4 => notes.time_left = Some(Duration::from_nanos(rng.random_range(0..1 << 46))),
            _ => {}
        }
        if record.node(id).apply(&mut record.game_at(parent)).is_ok() {
            ids.push(id);
        } else {
            record.pop();
        }
    }
    record
}

fn random_line(rng: &mut SmallRng) -> Record {
    let mut game = Game::new(random_rules(rng, 100));
    for _ in 0..rng.random_range(0..120) {
        // A point that is taken, or comes after the end, is simply not played.
        let _ = game.play_strictly(random_point(rng, game.size()));
    }
    Record::from_game(&game)
}

#[test]
fn trees_survive_wuzi_and_sgf() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for (format, max_side) in [(Format::Wuzi, 100), (Format::Sgf, 52), (Format::Sgf, 6)] {
        for _ in 0..150 {
            let record = random_tree(rng, max_side);
            let (text, losses) = written(&record, format);
            assert_eq!(game(&text), record, "{text}");
            assert_eq!(losses, []);
        }
    }
}

#[test]
fn lines_survive_psq_and_text() {
    let rng = &mut SmallRng::seed_from_u64(2);
    for _ in 0..200 {
        let mut record = random_line(rng);
        let rules = record.rules();
        let defaults = Defaults { rule: Some(rules.rule()), size: Some(rules.size()) };
        assert_eq!(game_with(written(&record, Format::Text).0, defaults), record);

        record.info.players.white.name = r"[五子]\(棋), 1".into();
        for id in record.line_from(NodeId::ROOT).skip(1).collect::<Vec<_>>() {
            record.notes_mut(id).spent = Some(Duration::from_millis(rng.random_range(1..99_999)));
        }
        assert_eq!(game(written(&record, Format::Psq).0), record);
    }
}

#[test]
fn a_full_board_of_100_survives() {
    let size = Size::new(100, 100).unwrap();
    let mut full = Game::new(Rules::new(size, 5, Rule::Freestyle).unwrap());
    let (black, white): (Vec<Point>, Vec<Point>) =
        size.points().partition(|point| (point.x / 2 + point.y) % 2 == 0);
    for (black, white) in black.into_iter().zip(white) {
        full.play(black).unwrap();
        full.play(white).unwrap();
    }
    for format in [Format::Wuzi, Format::Psq, Format::Text] {
        let text = written(&Record::from_game(&full), format).0;
        let back = game_with(text, Defaults { rule: None, size: Some(size) });
        assert_eq!(back.final_position(), full, "{format}");
    }
}

/// Returns SGF as other programs might write it: properties in any order and place, known or not.
fn random_sgf(rng: &mut SmallRng, depth: usize) -> String {
    let names = "C N GC LB TR SQ MA AB AE PL BL WL PB PW GN EV DT RE RU AP 5A BR XY HO";
    let names: Vec<&str> = names.split(' ').collect();
    let point = |rng: &mut SmallRng| {
        format!("{}{}", rng.random_range('a'..'f'), rng.random_range('a'..'f'))
    };
    let mut text = String::from("(");
    for _ in 0..rng.random_range(1..5) {
        text.push(';');
        for _ in 0..rng.random_range(0..5) {
            let name =
                if rng.random_bool(0.3) { ["B", "W"].choose(rng) } else { names.choose(rng) };
            let value = match *name.unwrap() {
                "B" | "W" | "TR" | "SQ" | "MA" | "AB" | "AE" | "5A" => point(rng),
                "LB" => format!("{}:{}", point(rng), ["a", "b", "□"].choose(rng).unwrap()),
                "PB" | "GN" | "EV" | "RE" | "RU" | "AP" | "BR" | "XY" | "HO"
                    if rng.random_bool(0.4) =>
                {
                    format!("tag-{}", rng.random::<u32>())
                }
                _ if rng.random_bool(0.5) => {
                    awkward_text(rng).replace('\\', "\\\\").replace(']', "\\]")
                }
                _ => ["", "9.5", "B+R", "W", "Yamaguchi", "2020-01-02"]
                    .choose(rng)
                    .unwrap()
                    .to_string(),
            };
            text += &format!("{}[{value}]", name.unwrap());
        }
    }
    for _ in 0..rng.random_range(0..=depth) {
        text += &random_sgf(rng, depth - 1);
    }
    text + ")"
}

#[test]
fn what_is_read_written_and_read_again_is_the_same() {
    fn values(sgf: &str) -> Vec<&str> {
        let mut values: Vec<&str> = sgf.split(']').collect();
        values.sort_unstable();
        values
    }
    let rng = &mut SmallRng::seed_from_u64(3);
    let mut carried = 0;
    for _ in 0..1500 {
        let source = random_sgf(rng, 2);
        let mut parsed = crate::read(&source).unwrap();
        let first = parsed.games.remove(0);
        let (sgf, losses) = written(&first, Format::Sgf);
        assert_eq!(losses, []);
        let is_whole =
            parsed.warnings.iter().all(|warning| matches!(warning, Warning::UnknownRule { .. }));
        for tag in source.split(['[', ']']).filter(|value| is_whole && value.starts_with("tag-")) {
            assert!(sgf.contains(&format!("[{tag}]")), "{tag} of {source}\n{sgf}");
            carried += 1;
        }
        for text in [&sgf, &written(&first, Format::Wuzi).0] {
            let second = crate::read(text).unwrap().games.remove(0);
            assert!(second == first, "{source}\n{text}");
            assert_eq!(values(&written(&second, Format::Sgf).0), values(&sgf), "{source}");
        }
    }
    assert!(carried > 200, "{carried}");
}
