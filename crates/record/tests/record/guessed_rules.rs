//! A rule that a file does not state.

use wuzi_record::*;
use wuzi_rules::{Color, Game, Rule};

use crate::{game, game_with, moves, read, written};

const SIX: &str = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8";
/// Black's J8 is a double three.
const FOUL: &str = "h8 a1 i8 a3 j7 a5 j6 a7 j8 a9 k8";

#[test]
fn a_rule_is_known_by_its_many_names() {
    for (root, rule) in [
        ("RU[Free Renju]", Rule::Renju),
        ("RU[Soosorv-8]", Rule::Renju),
        ("RU[Classic]", Rule::Renju),
        ("RU[山口]", Rule::Renju),
        ("RU[Gomoku Pro]", Rule::Standard),
        ("RU[Free-style Swap2]", Rule::Freestyle),
        ("RU[无禁手五子连珠]", Rule::Freestyle),
        ("GN[A-B : RIF rule (Rated)]", Rule::Renju),
    ] {
        assert_eq!(game(format!("(;{root})")).rules().rule(), rule, "{root}");
    }
    assert!(matches!(
        read("(;RU[Professional drift])").unwrap().warnings[..],
        [Warning::UnknownRule { .. }]
    ));
}

#[test]
fn a_guess_is_not_written_out_and_a_given_rule_is() {
    let guessed = game(written(&game("h8"), Format::Wuzi).0);
    assert!(!written(&guessed, Format::Sgf).0.contains("RU["));
    assert!(written(&guessed, Format::Psq).0.ends_with("-1\r\n"));
    let given = game_with("h8", Defaults { rule: Some(Rule::Freestyle), size: None });
    assert!(written(&given, Format::Sgf).0.contains("RU[freestyle]"));
}

#[test]
fn the_guess_fits_the_moves_and_the_result() {
    assert_eq!(game(SIX).result().unwrap().winner, Some(Color::Black));
    let played_on = game(format!("{SIX} k1"));
    assert_eq!((played_on.rules().rule(), played_on.main_moves().count()), (Rule::Standard, 12));
    assert_eq!(game(format!("{SIX} 0-1")).result().unwrap().winner, Some(Color::White));
}

#[test]
fn a_library_is_renju_and_keeps_the_moves_after_a_foul() {
    let library = game(write(&[game(FOUL)], Format::Lib).unwrap().bytes);
    assert_eq!((library.rules().rule(), moves(&library)), (Rule::Renju, FOUL.to_uppercase()));
    let mut position = Game::new(library.rules());
    for id in library.line_from(NodeId::ROOT) {
        library.node(id).apply(&mut position).unwrap();
    }
    assert_eq!(
        (position.stone_count(), library.result().unwrap().winner),
        (11, Some(Color::White))
    );
    assert_eq!(Record::from_game(&position).final_position(), position);
    let outcome = position.outcome();
    let undone = [(); 3].map(|()| position.undo().and(position.outcome()));
    assert_eq!(undone, [outcome, outcome, None]);
    let (sgf, losses) = written(&library, Format::Sgf);
    assert!(losses.contains(&Loss::Rule) && !sgf.contains("RE["), "{sgf}");
    for format in [Format::Sgf, Format::Wuzi, Format::Psq, Format::Text] {
        assert_eq!(moves(&game(written(&library, format).0)), moves(&library), "{format}");
    }
}

#[test]
fn a_large_tree_is_guessed_to_be_renju() {
    let replies: String = ('a'..='o').map(|x| format!("(;W[{x}a])(;W[{x}b])")).collect();
    assert_eq!(game(format!("(;B[hh]{replies})")).rules().rule(), Rule::Renju);
}

#[test]
fn rules_and_opening_rules_are_known_in_korean_japanese_and_russian() {
    for (name, meaning) in [
        ("렌주룰", "renju"),
        ("오목 (렌주룰)", "renju"),
        ("자유룰", "freestyle"),
        ("타라구치-10", "renju taraguchi-10"),
        ("야마구치 룰", "renju yamaguchi"),
        ("連珠", "renju"),
        ("タラグチ１０", "renju taraguchi-10"),
        ("ソーソロフ-8", "renju soosyrv-8"),
        ("五目並べ（禁手なし）", "freestyle"),
        ("Рэндзю", "renju"),
        ("Ямагучи", "renju yamaguchi"),
        ("Соосырв 8", "renju soosyrv-8"),
        ("Гомоку своп-2", "standard swap2"),
        ("Swap-5", "renju"),
    ] {
        for text in [format!("(;RU[{name}];B[hh])"), format!("[Variant \"{name}\"] h8")] {
            let json: serde_json::Value =
                serde_json::from_str(&written(&game(&text), Format::Wuzi).0).unwrap();
            let rules = [&json["rule"], &json["opening"]["rule"]].map(|rule| rule.as_str());
            let found: Vec<&str> = rules.into_iter().flatten().collect();
            assert_eq!(found.join(" "), meaning, "{text}");
            assert!(json["rule_guessed"].is_null(), "{text}");
        }
    }
}

#[test]
fn a_rule_that_wuzi_does_not_play_is_never_taken_for_another_in_silence() {
    for name in ["오목", "Omok Swap2", "caro-blocked", "Caro chặn 2 đầu"] {
        for text in [
            format!("(;RU[{name}];B[hh])"),
            format!("[Game \"{name}\"] h8"),
            format!("Piskvorky 15x15, 0:0, 0\n8,8,0\na\nb\n-1\n0,{name}\n"),
        ] {
            let warnings = read(&text).unwrap().warnings;
            assert!(matches!(warnings[..], [Warning::UnknownRule { .. }]), "{text}");
        }
    }
    for name in ["Taraguchi", "塔拉山口"] {
        let ParsedFile { games, warnings, .. } =
            read(format!("(;RU[{name}];B[hh])").repeat(2)).unwrap();
        assert_eq!(warnings, [Warning::UnknownOpeningRule { name: name.into() }]);
        assert!(!written(&games[0], Format::Wuzi).0.contains("\"opening\""));
    }
}
