//! Newer copies of files, and of RenjuNet's games.

use super::*;

/// Makes a download of RenjuNet's database. Each game is an id, Black's id, a result and its moves.
fn database(event: &str, games: &[(u32, u32, &str, &str)]) -> String {
    let mut text = format!(
        r#"<database><rules><rule id="1" name="RIF" category="1"/></rules><players>
        <player id="1" name="Wei" surname="Chen" native_name="陈伟"/>
        <player id="2" name="Wei" surname="Chen" native_name="陈维"/>
        <player id="3" name="Ann" surname="Kask"/></players>
        <tournaments><tournament id="1" name="{event}" start="2020-01-01"/></tournaments><games>"#
    );
    for (id, black, result, moves) in games {
        text += &format!(r#"<game id="{id}" tournament="1" rule="1" black="{black}" "#);
        text += &format!(r#"bresult="{result}"><move>{moves}</move></game>"#);
    }
    text + "</games></database>"
}

impl Fixture {
    /// Returns how many games begin at H8, how many of them Black won, and how many White won.
    fn results(&self) -> [u32; 3] {
        let all = self.collection.reaching(&position("h8"), &Filter::default(), 0).unwrap().all;
        [all.games, all.black, all.white]
    }

    fn import_counts(&self) -> Vec<usize> {
        self.collection.imports().unwrap().iter().map(|import| import.games).collect()
    }
}

#[test]
fn a_file_replaces_its_earlier_import() {
    let mut fixture = Fixture::new();
    fixture.add(
        "a.sgf",
        "(;PB[A]RE[B+R];B[hh])(;PB[B]EV[Old];B[hh])(;PB[C];B[hh]C[Old])(;PB[D];B[hh])",
    );
    let newer =
        fixture.add("a.sgf", "(;PB[A]RE[W+R];B[hh])(;PB[B]EV[New];B[hh])(;PB[C];B[hh]C[New])");
    assert_eq!(
        newer.0,
        ImportCounts { added: 2, known: 1, replaced: 3, ..ImportCounts::default() }
    );
    assert_eq!((fixture.results(), fixture.import_counts()), ([3, 0, 1], vec![3]));
    let found = fixture.collection.search(&Filter { player: "c".into(), ..Filter::default() }, 1);
    let record = fixture.collection.record(found.unwrap().1[0].id).unwrap();
    assert_eq!(record.node(record.main_end()).notes().comment, "New");
}

#[test]
fn a_copy_that_is_cut_short_empty_or_gone_costs_no_game() {
    let mut fixture = Fixture::new();
    let whole = database("Cup", &[(1, 1, "1", "h8 h9"), (2, 3, "0", "h8 i9")]);
    fixture.add("a.rif", &whole);
    for broken in [&whole[..whole.len() - 40], "", &database("Cup", &[])] {
        assert_eq!(fixture.add("a.rif", broken).0.replaced, 0);
    }
    let path = fixture.home.path().join("a.rif").canonicalize().unwrap();
    fs::remove_file(&path).unwrap();
    assert_eq!(fixture.import(&path, true).unwrap().0.unread, 1);
    assert_eq!(fixture.results(), [2, 1, 1]);

    let whole = "(;PB[A];B[hh])(;PB[B];B[hh];W[ii])(;PB[C];B[hh])";
    fixture.add("b.sgf", whole);
    for length in [15, 20, 26, 30] {
        assert_eq!(fixture.add("b.sgf", &whole[..length]).0.replaced, 0, "{length}");
    }
}

#[test]
fn games_that_differ_only_in_rule_or_result_are_different_games() {
    let mut fixture = Fixture::new();
    for (name, root) in [("a", "RU[renju]RE[B+]"), ("b", "RU[caro]RE[B+]"), ("c", "RU[caro]RE[W+]")]
    {
        assert_eq!(fixture.add(name, format!("(;{root};B[hh])")).0.added, 1);
    }
}

#[test]
fn a_game_replaces_the_one_with_its_renjunet_id_in_any_file() {
    let mut fixture = Fixture::new();
    let older = [(1, 1, "1", "h8 h9"), (2, 1, "1", "h8 h9"), (3, 3, "1", "h8 i9")];
    let newer =
        [(1, 1, "0", "h8 h9"), (2, 1, "1", "h8 h9"), (3, 3, "1", "h8 i9 j8"), (4, 2, "0", "h8")];
    fixture.add("january.rif", database("Cup", &older));
    assert_eq!(fixture.add("march.rif", database("Cup", &newer)).0.replaced, 2);
    assert_eq!((fixture.results(), fixture.import_counts()), ([4, 2, 2], vec![4, 3]));
    fixture.add("may.rif", database("Renamed Cup", &newer));
    assert_eq!(fixture.results(), [4, 2, 2]);
    for (player, games) in [("陈伟", 2), ("陈维", 1), ("chen wei", 3)] {
        assert_eq!(fixture.count(Filter { player: player.into(), ..Filter::default() }), games);
    }
    // Another database has a game of its own under the same number.
    assert_eq!(fixture.add("club.rif", database("Club", &[(1, 3, "1", "h8 g7")])).0.replaced, 0);
}

#[test]
fn a_file_is_the_same_whether_it_is_named_or_found_in_a_folder() {
    let mut fixture = Fixture::new();
    let folder = fixture.write("in/a.sgf", "(;PB[A]RE[B+R];B[hh])").parent().unwrap().to_owned();
    let other = fixture.write("in/b.sgf", "(;PB[B]RE[B+R];B[hh])");
    fixture.import(&folder, true).unwrap();
    fixture.add("in/a.sgf", "(;PB[A]RE[W+R];B[hh])");
    assert_eq!((fixture.results(), fixture.import_counts()), ([2, 1, 1], vec![1, 2]));
    // The games of a file that has left the folder stay.
    fs::remove_file(other).unwrap();
    fixture.write("in/a.sgf", "(;PB[A]RE[0];B[hh])");
    fixture.import(&folder, true).unwrap();
    assert_eq!((fixture.results(), fixture.import_counts()), ([2, 1, 0], vec![1, 2]));
}

#[test]
fn what_version_2_imported_is_replaced_too() {
    let mut fixture = Fixture::new();
    let folder = fixture.write("in/a.sgf", "(;PB[A]RE[B+R];B[hh])").parent().unwrap().to_owned();
    let gone = fixture.write("in/b.sgf", "(;PB[B]RE[B+R];B[hh];W[aa])");
    fixture.write("in/c.sgf", "(;PB[C]RE[B+R];B[hh];W[bb])");
    fixture.import(&folder, true).unwrap();
    fixture.add("d.sgf", "(;PB[D]RE[B+R];B[hh];W[cc])");
    fixture.add("old.rif", database("Cup", &[(7, 1, "1", "h8 h9")]));
    fixture.reopen_after(AS_VERSION_2);
    assert_eq!((fixture.results(), fixture.import_counts()), ([5, 5, 0], vec![1, 1, 3]));

    fs::remove_file(gone).unwrap();
    fixture.write("in/a.sgf", "(;PB[A]RE[W+R];B[hh])");
    fixture.import(&folder, true).unwrap();
    fixture.add("d.sgf", "(;PB[D]RE[W+R];B[hh];W[cc])");
    fixture.add("new.rif", database("Cup", &[(7, 1, "0", "h8 h9")]));
    assert_eq!(fixture.results(), [5, 2, 3]);
}

#[test]
fn a_game_whose_stored_record_cannot_be_read_is_replaced_all_the_same() {
    let mut fixture = Fixture::new();
    let games =
        |result| String::from_iter((0..70).map(|n| format!("(;PB[{n}]RE[{result}];B[hh])")));
    fixture.add("a.sgf", games("B+"));
    fixture.reopen_after("UPDATE records SET bytes = CAST('?' AS BLOB) WHERE game = 1");
    fixture.add("a.sgf", games("W+"));
    assert_eq!(fixture.results(), [70, 0, 70]);
}

#[test]
fn a_game_whose_newer_copy_is_damaged_stays() {
    for damaged in ["(;PB[B];B[hh];W[ii];B[ii])", "(;PB[B])", "(;PB[B]SZ[x];B[hh])"] {
        let mut fixture = Fixture::new();
        fixture.add("a.sgf", "(;PB[A]EV[Old];B[hh])(;PB[B];B[hh];W[ii])");
        let newer = fixture.add("a.sgf", format!("(;PB[A]EV[New];B[hh]){damaged}")).0;
        assert_eq!((newer.replaced, newer.skipped, fixture.results()[0]), (1, 1, 2), "{damaged}");
    }
}

#[test]
fn a_tag_that_is_only_named_id_replaces_nothing() {
    let mut fixture = Fixture::new();
    fixture.add("a.pgn", "[id \"1\"] [Black \"Ann\"] h8 h9");
    assert_eq!(fixture.add("b.pgn", "[id \"1\"] [Black \"Ann\"] h8 i9").0.replaced, 0);
}

#[test]
fn a_download_leaves_the_comments_of_a_players_own_copy() {
    let mut fixture = Fixture::new();
    let download = database("Cup", &[(1, 1, "1", "h8 h9")]);
    let mut own = Reader::default().read_bytes(download.as_bytes(), None).unwrap().games;
    own[0].notes_mut(wuzi_record::NodeId::ROOT).comment = "Mine".into();
    fixture.add("own.sgf", wuzi_record::write(&own, wuzi_record::Format::Sgf).unwrap().bytes);
    for _ in 0..2 {
        assert_eq!(fixture.add("a.rif", &download).0.known, 1);
    }
    let found = fixture.collection.search(&Filter::default(), 1).unwrap().1;
    let record = fixture.collection.record(found[0].id).unwrap();
    assert_eq!(record.node(wuzi_record::NodeId::ROOT).notes().comment, "Mine");
}
