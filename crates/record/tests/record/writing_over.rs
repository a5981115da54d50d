//! Writing over a file.

use std::fs;

use wuzi_record::*;

use crate::{game, read, save};

/// Returns what is lost when the games in `new` are saved over a file that holds `old`.
fn losses(old: &str, new: &str) -> Vec<Loss> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.sgf");
    fs::write(&path, old).unwrap();
    save(&path, &read(new).unwrap().games).unwrap()
}

#[test]
fn whatever_the_old_file_loses_is_named() {
    let old = "(;PB[Ann]BR[1d];B[hh]C[mine](;W[aa])(;W[bb]))(;B[ii])";
    for (from, to) in
        [("PB[Ann]", ""), ("BR[1d]", ""), ("mine", "yours"), ("(;W[bb])", ""), ("(;B[ii])", "")]
    {
        assert_eq!(losses(old, &old.replace(from, to)), [Loss::Replaced(1)], "{from}");
    }
    assert_eq!(losses(old, "h9"), [Loss::Replaced(2)]);
    assert_eq!(losses("Dear Ann,", "h8"), [Loss::Unread]);
    assert_eq!(losses("(;B[hh];W[hh];B[aa])", "h8"), [Loss::Unread]);
}

#[test]
fn a_changed_value_is_a_loss_too() {
    let old = "(;RU[renju]GN[Final]DT[2020-01-01]RE[W+R]PC[Tallinn]OFFERS[cc]AB[aa]AW[bb]\
               ;B[hh]BL[50]LB[dd:A]XY[1]C[good])";
    for (from, to) in [
        ("RU[renju]", ""),
        ("renju", "standard"),
        ("Final", "First"),
        ("2020", "2021"),
        ("W+R", "B+R"),
        ("Tallinn", "Tartu"),
        ("[cc]", "[cd]"),
        ("[aa]", "[ab]"),
        ("[50]", "[40]"),
        (":A", ":B"),
        ("XY[1]", "XY[2]"),
        ("good", "not good"),
    ] {
        assert_eq!(losses(old, &old.replace(from, to)), [Loss::Replaced(1)], "{from}");
    }
    assert_eq!(losses(old, old), []);
}

#[test]
fn text_outside_the_games_is_a_loss() {
    let psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\na\nb\n-1\n0,Renju\n";
    for old in [
        "Notes\n(;B[hh])",
        "(;B[hh]) notes",
        "h8 # notes",
        &format!("{psq}notes\n"),
        &format!("Notes\n{psq}"),
    ] {
        assert_eq!(losses(old, old), [Loss::Unread], "{old}");
    }
    for old in ["(;B[hh])\n-----\n", psq] {
        assert_eq!(losses(old, old), [], "{old}");
    }
}

#[test]
fn a_rule_or_result_that_is_only_carried_is_named_when_it_goes() {
    let five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
    for (root, is_lost) in
        [("RU[Sakata]", true), ("RE[Void]", true), ("RE[W+T]", true), ("RU[1]RE[B+]", false)]
    {
        let games = read(format!("(;{root}{five})")).unwrap().games;
        let losses = write(&games, Format::Psq).unwrap().losses;
        assert_eq!(losses.contains(&Loss::Details), is_lost, "{root}");
    }
    let renju = Defaults { rule: Some(wuzi_rules::Rule::Renju), size: None };
    let (sgf, _) = crate::written(&crate::game_with("(;RU[Gomoku])", renju), Format::Sgf);
    assert!(sgf.contains("RU[renju]") && sgf.contains("[Gomoku]"), "{sgf}");
}

#[test]
fn changing_a_guessed_encoding_is_a_loss() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.sgf");
    let text = "(;CA[gbk]PB[李明]PW[王伟];B[hh])";
    fs::write(&path, encoding_rs::GBK.encode(text).0).unwrap();
    assert_eq!(save(&path, &[game(text)]).unwrap(), [Loss::Encoding("GBK")]);
    assert_eq!(save(&path, &[game(text)]).unwrap(), []);
}

#[test]
fn adding_to_a_file_loses_nothing() {
    let old = "(;B[hh]C[mine];W[aa])(;B[ii])";
    for new in [
        old,
        "(;B[ii])(;B[hh]C[mine];W[aa])",
        "(;B[hh]C[mine\nmore](;W[aa];B[cc])(;W[bb]))(;B[ii])",
    ] {
        assert_eq!(losses(old, new), [], "{new}");
    }
    assert_eq!(losses("", old), []);
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, "a1").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(save(&path, &[game("h8")]), Err(WriteError::Io(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "a1");
}

#[cfg(unix)]
#[test]
fn a_link_stays_and_its_target_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, target, circle] =
        ["link.txt", "target", "circle.txt"].map(|name| folder.path().join(name));
    symlink("target", &link).unwrap();
    save(&link, &[game("a1")]).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    save(&link, &[game("h8")]).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "h8\n");
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    symlink("circle.txt", &circle).unwrap();
    assert!(save(&circle, &[game("h8")]).is_err());
}
