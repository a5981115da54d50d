//! Opening rules, passes and the 26 openings, in the window.

use wuzi_rules::{Color, Rule};

use crate::table::Table;

fn two_under(rule: &str) -> Table {
    Table::set_up(&format!("rule = 'renju'\nopponent = 'human'\nopening-rule = '{rule}'"))
}

fn type_moves(table: &mut Table, points: &str) {
    for point in points.split(' ') {
        table.keys("Enter");
        table.enter(point);
    }
}

#[test]
fn soosyrv_is_played_by_keys_alone_and_survives_a_restart_among_its_offers() {
    let mut table = two_under("soosyrv-8");
    type_moves(&mut table, "h8 h9 h7");
    table.shows("Shogetsu (D8)");
    table.play("h6");
    table.shows("Answer the card beside the board first");
    table.keys("2");
    assert_eq!(table.status(), "Player 1: place stone 4");
    type_moves(&mut table, "h6");
    table.keys("2 1");
    type_moves(&mut table, "g8");
    let mut table = table.reopened();
    table.click("continue");
    table.shows("1 of 2");
    table.play("i7");
    table.shows("I7 is a mirror image of offer A, at G8");
    type_moves(&mut table, "g9");
    table.keys("y");
    table.play("a1");
    table.shows("Choose one of the lettered stones");
    type_moves(&mut table, "g9");
    assert_eq!(
        (table.moves().as_str(), table.status()),
        ("h8 h9 h7 h6 g9", "Player 1 to move".into())
    );
    table.shows("Offered: G8 G9");
    table.keys("u u u");
    table.shows("1 of 2");
}

#[test]
fn a_stone_outside_its_square_is_refused_in_words() {
    let mut table = two_under("rif");
    table.play("h8 h10");
    table.shows("must go inside the marked 3 × 3 square");
    assert_eq!(table.moves(), "h8");
}

#[test]
fn suggest_proposes_stones_a_count_a_side_and_offers() {
    let mut table = two_under("yamaguchi");
    let suggest = |table: &mut Table, words| {
        table.keys("h");
        table.wait_for(words);
    };
    suggest(&mut table, "Try H8 ");
    table.play("h8 h9 j10");
    suggest(&mut table, "Declare ");
    table.keys("3");
    suggest(&mut table, "Suggested: ");
    table.keys("1");
    table.play("i9");
    suggest(&mut table, "Offer these");
    assert!(table.info().used_hints);
}

#[test]
fn two_computers_get_through_an_opening() {
    let mut table =
        Table::set_up("rule = 'renju'\nopponent = 'watch'\nopening-rule = 'taraguchi-10'");
    table.wait_until(|app| app.game().stone_count() >= 6);
    assert!(table.text_of("opening").unwrap().contains("Taraguchi-10"));
}

#[test]
fn two_passes_draw_and_only_renju_has_them() {
    let mut table = Table::set_up("rule = 'renju'\nopponent = 'human'");
    table.play("h8");
    for _ in 0..2 {
        table.keys("Escape");
        table.click("pass-move");
    }
    table.shows("Both sides passed");
    let mut table = Table::two_players();
    table.keys("Escape");
    assert_eq!(table.rect("pass-move"), None);
}

#[test]
fn the_page_of_openings_starts_a_game_from_any() {
    let mut table = Table::two_players();
    table.keys("Escape");
    for id in ["rules", "page/5", "opening/I7"] {
        table.click(id);
    }
    assert_eq!((table.moves().as_str(), table.game().rules().rule()), ("h8 i9 i7", Rule::Renju));
    assert_eq!(table.game().to_move(), Color::White);
    table.shows("Hogetsu (I7)");
}
