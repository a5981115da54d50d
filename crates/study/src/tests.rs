//! Tests of replaying, editing, merging and practising, and of drafts.

use std::path::Path;
use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use wuzi_engine::Stop;
use wuzi_record as record;
use wuzi_record::{Details, Ending, EndingReason, Format, NodeId, Reader, Record};
use wuzi_rules::{Color, Game, Point, Size, Symmetry};
use wuzi_store::Folder;

use super::*;

/// H8 H9 I9 with two answers, and H8 I9 J8 H7, which H8 H7 J8 I9 reaches too.
const LIBRARY: &str = "(;SZ[15];B[hh](;W[hg];B[ig]C[Answer at J10 or g7, in D4]LB[jf:a](;W[jf];B[ih])(;W[gi]))\
    (;W[ig];B[jh];W[hi]C[Level];B[ii])(;W[hi]))";

fn point(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn file(sgf: &str) -> GameFile {
    Reader::default().read_bytes(sgf.as_bytes(), None).unwrap().into()
}

fn indexed(mut replay: Replay) -> Replay {
    replay.set_study(true);
    replay.set_positions(PositionIndex::of(replay.record(), &Stop::default()).unwrap());
    replay.seek(Seek::Node(NodeId::ROOT));
    replay
}

fn study(sgf: &str) -> Replay {
    indexed(Replay::from_file(file(sgf)))
}

fn play(replay: &mut Replay, moves: &str) {
    replay.seek(Seek::Node(NodeId::ROOT));
    for name in moves.split_whitespace() {
        replay.try_move(point(name)).unwrap();
    }
}

fn sgf(replay: &Replay) -> String {
    let bytes = record::write(&replay.all_games().0, Format::Sgf).unwrap().bytes;
    String::from_utf8(bytes).unwrap().replace('\n', "")
}

fn tree(replay: &Replay) -> String {
    sgf(replay).split_once("SZ[15]").unwrap().1.into()
}

fn names(points: &[Point]) -> String {
    Size::STANDARD.point_names(points)
}

#[test]
fn a_mirrored_position_has_the_same_moves_comments_and_labels_turned_to_fit() {
    let mut library = study(LIBRARY);
    play(&mut library, "h8 h9 g9");
    let known = library.position_info();
    assert_eq!(names(&known.moves), "F10 I7");
    assert_eq!(known.comments, ["Answer at F10 or i7, in D4"]);
    assert_eq!(known.labels, [(point("f10"), "a".to_owned())]);
    play(&mut library, "h8 h9 g9 f10 g8");
    assert!(!library.is_unsaved() && sgf(&library) == sgf(&study(LIBRARY)));
}

#[test]
fn another_order_of_moves_finds_the_position_until_its_line_is_deleted() {
    let mut library = study(LIBRARY);
    play(&mut library, "h8 h7 j8");
    assert_eq!(names(&library.position_info().moves), "I9");
    play(&mut library, "h8 h7 j8 i9");
    assert_eq!(names(&library.position_info().moves), "I7");
    assert_eq!(library.position_info().comments, ["Level"]);
    play(&mut library, "h8 i9");
    library.edit(Change::Delete);
    play(&mut library, "h8 h7 j8");
    assert_eq!(library.position_info().moves, []);
    library.undo();
    play(&mut library, "h8 h7 j8");
    assert_eq!(names(&library.position_info().moves), "I9");
}

#[test]
fn an_edit_at_a_position_that_was_passed_through_adds_the_way_to_it() {
    let mut library = study("(;SZ[15];B[hh];W[hg];B[ig])");
    play(&mut library, "h8 h9 g9");
    library.edit(Change::Comment("Left".into()));
    assert_eq!(tree(&library), ";B[hh];W[hg](;B[ig])(;B[gg]C[Left]))");
}

#[test]
fn lines_are_deleted_promoted_and_merged() {
    let mut game = study("(;SZ[15];B[hh](;W[hg];B[ig])(;W[ig](;B[aa])(;B[bb]C[Mine])))");
    play(&mut game, "h8 i9 b14");
    game.edit(Change::MakeMainLine);
    assert_eq!(tree(&game), ";B[hh](;W[ig](;B[bb]C[Mine])(;B[aa]))(;W[hg];B[ig]))");
    play(&mut game, "h8 i9 a15");
    game.edit(Change::Delete);
    let others =
        file("(;B[hh];W[gg];B[nb]C[Theirs]LB[aa:x];W[cc])(;SZ[9];B[aa])(;B[hh];W[hg];B[jg])");
    assert!(game.edit(Change::Merge(Arc::new(others.clone()))));
    assert_eq!(
        tree(&game),
        ";B[hh](;W[ig];B[bb]LB[oa:x]C[MineTheirs];W[mc])(;W[hg](;B[ig])(;B[jg])))"
    );
    assert!(!game.edit(Change::Merge(Arc::new(others))));
}

#[test]
fn details_are_written_as_other_programs_read_them() {
    let mut game = study("(;SZ[15]EV[Old]RO[1]XX[kept];B[hh])");
    let mut details = Details::of(game.record());
    details.event = "New ]\\".into();
    details.round = String::new();
    details.ranks.white = "3d".into();
    details.ending = Some(Ending { winner: None, reason: EndingReason::Unstated });
    game.edit(Change::Details(details.clone().into()));
    assert_eq!(Details::of(&file(&sgf(&game)).games[0]), details);
    assert!(sgf(&game).contains("XX[kept]") && !sgf(&game).contains("Old"));
}

/// Goes somewhere, perhaps to another game, and makes an edit there.
fn edit_at_random(replay: &mut Replay, merged: &Arc<GameFile>, rng: &mut SmallRng) -> bool {
    if rng.random_ratio(1, 8) {
        *replay = indexed(replay.other_game(rng.random_range(..replay.games().len())).unwrap());
    }
    replay.seek(Seek::Node(NodeId::ROOT));
    for _ in 0..rng.random_range(0..5) {
        if let Some(point) = library_moves(replay).into_iter().choose(rng) {
            replay.try_move(point).unwrap();
        }
    }
    let near = Point::new(rng.random_range(6..9), rng.random_range(6..9));
    let text = rng.random_range(0..9).to_string();
    replay.edit(match rng.random_range(0..12) {
        0 => Change::Delete,
        1 | 2 => Change::MakeMainLine,
        3 => Change::Comment(text),
        4 => Change::Label(near, text),
        5 => Change::ClearLabels,
        6 => Change::Details(Details { place: text, ..Details::of(replay.record()) }.into()),
        7 => Change::Merge(merged.clone()),
        _ => Change::Moves(vec![near]),
    })
}

fn open(folder: &Path, name: &str, text: &str) -> GameFile {
    std::fs::write(folder.join(name), text).unwrap();
    FileSource { path: folder.join(name), ..FileSource::default() }.read(None).unwrap()
}

#[test]
fn every_edit_is_undone_and_redone_and_comes_back_from_its_draft() {
    for seed in 0..12 {
        let home = tempfile::tempdir().unwrap();
        let mut rng = SmallRng::seed_from_u64(seed);
        let merged = Arc::new(open(home.path(), "more.txt", "h8 g9 g8 i8"));
        let own = open(home.path(), "own.sgf", &format!("{LIBRARY}(;RE[B+R];B[hh];W[ii])"));
        let mut replay = indexed(Replay::from_file(own));
        let folder = Folder::open(home.path().into(), || {});
        let mut states = vec![sgf(&replay)];
        while states.len() < 25 {
            if edit_at_random(&mut replay, &merged, &mut rng) {
                states.push(sgf(&replay));
            }
            assert_eq!(states.last(), Some(&sgf(&replay)));
        }
        DraftWriter::new(&folder).write(&replay, None);
        folder.flush();
        for name in ["own.sgf", "more.txt"] {
            std::fs::remove_file(home.path().join(name)).unwrap();
        }
        let restored = restore(&folder.left_drafts()[0]).unwrap();
        assert!(restored.is_unsaved() && restored.path() == replay.path());
        for mut replay in [restored, replay] {
            for state in states.iter().rev() {
                assert_eq!(sgf(&replay), *state, "seed {seed}");
                replay.undo();
            }
            for state in &states {
                assert_eq!(sgf(&replay), *state, "seed {seed}");
                replay.redo();
            }
        }
    }
}

#[test]
fn the_index_agrees_with_a_plain_scan_of_an_edited_tree() {
    let merged = Arc::new(file("(;B[hh];W[gg];B[gh];W[ih])"));
    for seed in 0..6 {
        let mut replay = study(LIBRARY);
        let mut rng = SmallRng::seed_from_u64(seed);
        for _ in 0..40 {
            edit_at_random(&mut replay, &merged, &mut rng);
            let record = replay.record();
            let nodes =
                (0..record.node_count()).map(NodeId::at).filter(|&id| record.is_in_tree(id));
            let all: Vec<Game> = nodes.map(|id| record.game_at(id)).collect();
            let is_known = |&point: &Point| {
                let mut after = replay.game().clone();
                after.play(point).is_ok()
                    && all.iter().any(|game| !Symmetry::between(game, &after).is_empty())
            };
            assert_eq!(
                replay.position_info().moves,
                Vec::from_iter(Size::STANDARD.points().filter(is_known))
            );
        }
    }
}

#[test]
fn undoing_to_the_state_that_was_saved_leaves_nothing_unsaved() {
    let mut game = study("(;B[hh])");
    game.edit(Change::Comment("One".into()));
    game.pending_save().unwrap().mark_saved(Path::new("a.psq"), &[record::Loss::Comments]);
    assert!(game.is_unsaved());
    game.pending_save().unwrap().mark_saved(Path::new("a.sgf"), &[]);
    let states = [Replay::undo, Replay::redo].map(|step| {
        step(&mut game);
        game.is_unsaved()
    });
    assert_eq!((states, game.path().unwrap()), ([true, false], "a.sgf".into()));
}

#[test]
fn the_stored_draft_of_version_1_is_restored() {
    let home = tempfile::tempdir().unwrap();
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored/draft-1");
    let to = home.path().join("drafts/a");
    std::fs::create_dir_all(&to).unwrap();
    for file in std::fs::read_dir(from).unwrap().flatten() {
        std::fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
    let restored = restore(&Folder::open(home.path().into(), || {}).left_drafts()[0]).unwrap();
    assert_eq!(tree(&restored), "PB[Ann]RE[0];B[hh];W[hg](;B[gg]LB[aa:A]C[Left];W[ff])(;B[ig]))");
}

#[test]
fn the_outline_has_a_row_for_each_line_and_closes_the_others_of_a_large_tree() {
    let mut library = study(LIBRARY);
    play(&mut library, "h8 i9");
    let outline = Outline::of(&library, 8);
    let sign = |cell: &Cell| match (cell.node, cell.above) {
        (Some(_), true) => 'L',
        (Some(_), false) => 'o',
        (None, true) => '|',
        (None, false) => '.',
    };
    let rows: Vec<String> = outline.rows.iter().map(|row| row.iter().map(sign).collect()).collect();
    assert_eq!(
        (rows.join(" "), outline.current),
        ("oooooo.. ..|.L... ..Looo.. ..L.....".into(), 2)
    );

    let lines = ('a'..='g').map(|x| {
        format!("(;B[{x}a]{})", String::from_iter(('a'..='o').map(|y| format!("(;W[{y}b])"))))
    });
    let mut large = study(&format!("(;{})", String::from_iter(lines)));
    let outline = Outline::of(&large, 8);
    assert_eq!((outline.rows.len(), outline.rows[6][1].is_closed), (7, true));
    play(&mut large, "g15 c14");
    let outline = Outline::of(&large, 8);
    assert_eq!(
        (outline.current, outline.rows[0][2].node, outline.rows.len()),
        (0, Some(large.at()), 15)
    );
}

#[test]
fn practice_meets_every_orientation_and_changes_nothing() {
    let mut library = study("(;B[hh];W[hg];B[if];W[jg])");
    let mut rng = SmallRng::seed_from_u64(1);
    play(&mut library, "h8 h9 i10");
    let mut practice = Practice::new(&library, Color::White);
    let mut answers = Vec::new();
    for _ in 0..60 {
        practice.begin_line(&mut library, &mut rng);
        assert!(
            !practice.try_move(&mut library, point("a1"))
                && practice.stage(&library) == Stage::Player
        );
        let answer = *answers.push_mut(library_moves(&library)[0]);
        assert!(
            practice.try_move(&mut library, answer) && practice.stage(&library) == Stage::Ended
        );
    }
    answers.sort_unstable();
    answers.dedup();
    assert_eq!(
        (answers.len(), practice.right, practice.missed, library.is_unsaved()),
        (8, 0, 60, false)
    );
}

#[test]
fn a_library_opens_at_its_root_and_a_game_at_its_end() {
    let lines = "(;B[aa])(;B[bb])(;B[cc])(;B[dd])(;B[ee])";
    let opened = |root: &str| {
        let replay = Replay::from_file(file(&format!("(;{root}{lines})")));
        (replay.is_study(), replay.depth(), Record::leaf_count(replay.record()))
    };
    assert_eq!([opened(""), opened("PB[Ann]")], [(true, 0, 5), (false, 1, 5)]);
}

#[test]
fn a_merge_turns_the_points_that_comments_name_and_drops_no_comment() {
    let mut own = study("(;SZ[15];B[hh];W[hg];B[ig]C[不胜])");
    own.edit(Change::Merge(Arc::new(file("(;B[hh];W[hg];B[gg]C[胜];W[ff]C[G9 holds])"))));
    assert_eq!(tree(&own), ";B[hh];W[hg];B[ig]C[不胜胜];W[jf]C[I9 holds])");
}

#[test]
fn a_game_with_a_result_is_corrected_in_its_main_line_and_analysed_beside_it() {
    let resigned = "(;SZ[15]RE[B+R];B[hh];W[hg];B[aa])";
    let mut corrected = study(resigned);
    let mut analysed = study(resigned);
    play(&mut corrected, "h8 h9 a15");
    corrected.edit(Change::Delete);
    play(&mut corrected, "h8 h9 i9 j10");
    play(&mut analysed, "h8 h9 a15 j10");
    assert!(tree(&corrected).ends_with(";B[hh];W[hg];B[ig];W[jf])"));
    assert!(tree(&analysed).ends_with(";B[hh];W[hg](;B[aa])(;B[aa];W[jf]))"));
}

#[test]
fn an_export_that_loses_the_variations_does_not_save_a_deletion() {
    let mut library = study(LIBRARY);
    play(&mut library, "h8 h7");
    library.edit(Change::Delete);
    library.pending_save().unwrap().mark_saved(Path::new("line.txt"), &[record::Loss::Variations]);
    assert!(library.is_unsaved());
}

#[test]
fn a_merge_keeps_both_labels_of_a_point_and_the_judgements_and_arrows() {
    let mut own = study("(;SZ[15];B[hh];W[hg];B[ig]LB[ih:A][kk:y]AR[aa:bb];W[jf]TE[1])");
    let before = sgf(&own);
    let mirrored =
        "(;B[hh];W[hg];B[gg]LB[gh:x][ek:y]TR[gh]AR[aa:ab]GB[1];W[ff]BM[1];B[aa]BM[2]ZZ[cc])";
    let (is_changed, left_out) = own.merge(file(mirrored).into());
    assert!(is_changed && left_out.losses.is_empty());
    assert_eq!(Vec::from_iter(left_out.properties), ["BM", "ZZ"]);
    let merged = tree(&own);
    for kept in ["[ih:A x]", "[kk:y]", "TR[ih]", "[aa:bb]", "[oa:ob]", "GB[1]", "B[oa]BM[2]"] {
        assert!(merged.contains(kept), "{kept} is not in {merged}");
    }
    assert!(!study(&sgf(&own)).merge(file(mirrored).into()).0, "a second merge adds nothing");
    own.undo();
    assert_eq!(sgf(&own), before);
}

#[test]
fn a_merge_names_the_other_games_details_and_the_lines_that_the_rule_forbids() {
    use record::Loss::{Details, Names, Result};
    let six = ";B[aa];W[ao];B[ba];W[co];B[ca];W[eo];B[ea];W[go];B[fa];W[io];B[da];W[ko]";
    let other = file(&format!("(;RU[standard]PB[Ann]BR[3d]RE[W+R]{six})"));
    let (_, left_out) = study("(;SZ[15]RU[freestyle])").merge(other.into());
    assert_eq!((left_out.illegal_lines, left_out.losses), (1, vec![Names, Result, Details]));
}

#[test]
fn a_move_that_the_library_marks_as_bad_is_a_miss_however_the_board_is_turned() {
    let library = "(;SZ[15];B[hh];W[hg];B[ig];W[gi](;B[aa]BM[2]C[J10 wins];W[jf])(;B[ih]))";
    for (moves, bad, good, comment) in
        [("h8 h9 i9 g7", "a15", "i8", "J10 wins"), ("h8 h9 g9 i7", "o15", "g8", "F10 wins")]
    {
        let mut library = study(library);
        play(&mut library, moves);
        let mut practice = Practice::new(&library, Color::Black);
        assert!(!practice.try_move(&mut library, point(bad)));
        let miss = Miss { point: point(bad), objection: Some(comment.into()) };
        assert_eq!((&practice.miss, practice.right, practice.missed), (&Some(miss), 0, 1));
        assert!(practice.try_move(&mut library, point(good)));
    }
}

#[test]
fn where_the_library_has_only_a_bad_move_any_other_ends_the_line_uncounted() {
    let mut library = study("(;SZ[15];B[hh];W[hg];B[aa]BM[1])");
    play(&mut library, "h8 h9");
    let mut practice = Practice::new(&library, Color::Black);
    assert!(practice.try_move(&mut library, point("i9")));
    assert_eq!((practice.stage(&library), practice.right, practice.missed), (Stage::Ended, 0, 0));
}

#[test]
fn a_good_move_stays_good_though_a_bad_one_leads_to_the_same_position() {
    let mut library = study("(;SZ[15](;B[hh];W[hg];B[ig])(;B[ig];W[hg];B[hh]BM[1]))");
    play(&mut library, "h8 h9");
    assert_eq!(objection(&library, point("i9")), None);
    play(&mut library, "i9 h9");
    assert_eq!(objection(&library, point("h8")), Some(String::new()));
}
