//! The study's tab for the collection: what was played in this position, and in which games.

use bevy::prelude::*;
use wuzi_rules::Point;
use wuzi_study::collection::{Filter, GameSummary, PositionStats, Scope, Tally};
use wuzi_words::t;

use super::screen::{color_buttons, mine_button, player_field};
use super::{CountAnyRule, Games, OpenGame};
use crate::study::replay::PlayStone;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::{El, Ui};

fn row_height(ui: &Ui) -> f32 {
    ui.wide_or(22.0, height::TOUCH)
}

pub fn view(ui: &Ui) -> El {
    let games = ui.get::<Games>();
    if games.found.as_ref().is_some_and(|found| found.is_empty) {
        let help = El::column(0.0)
            .padding(space::CLOSE, space::HAIR)
            .child(ui.caption(t!(ui, "collection-help")).named("collection-empty"));
        let import = ui.toolbar([ui.button("imports").small().on(Go::To(Screen::Imports))]);
        return El::column(space::TIGHT)
            .child(ui.scrolling_text("collection-help", 0, help))
            .child(import);
    }
    let elsewhere =
        Filter { player: String::new(), color: None, scope: Scope::All, ..games.filter.clone() };
    let has_more = elsewhere != Filter::default();
    let more = ui.button("more-filters").small().toggle(has_more).on(Go::To(Screen::Collection));
    let buttons = color_buttons(ui).map(|it| it.height(height::COMPACT).padding(space::THIN, 0.0));
    let is_rule_known = Filter::rule_for(ui.board().record()).is_some();
    let any_rule = ui
        .button("any-rule")
        .small()
        .toggle(games.counts_any_rule || !is_rule_known)
        .enabled(is_rule_known)
        .on(CountAnyRule(!games.counts_any_rule));
    let filter = El::row(space::TIGHT)
        .wrapping()
        .child(
            player_field(ui)
                .height(height::COMPACT)
                .padding(space::CLOSE, 0.0)
                .grow(1.0)
                .style(|it| it.min_width = px(ui.wide_or(0, 160))),
        )
        .children(buttons);
    let found =
        games.reached(ui.board()).map_or(El::spacer(), |reached| found(ui, reached, games.version));
    El::column(space::TIGHT).child(found).child(filter).child(ui.toolbar([
        any_rule,
        mine_button(ui),
        more,
    ]))
}

fn found(ui: &Ui, reached: &PositionStats, version: u64) -> El {
    let rule = ui.get::<Games>().found.as_ref().and_then(|found| found.rule);
    let count = ui.caption(text::games_reaching(ui, reached, rule));
    let list = |id, count: usize, row: &dyn Fn(usize, usize) -> El| {
        let rows = ui.rows_in_view(id, (count, row_height(ui)), None).showing(version);
        let content = El::column(0.0)
            .children(rows.shown.clone().enumerate().map(|(slot, index)| row(slot, index)));
        let list = ui
            .list(rows, content)
            .style(|node| node.max_height = px(count as f32 * row_height(ui) + 1.0));
        (count > 0).then_some(list)
    };
    let rule = El::row(0.0).height(1.0).fill(ui.colors.rim, 0.0);
    El::column(space::HAIR)
        .grow(1.0)
        .child(ui.one_line("games-reach", count).style(|node| node.margin.left = px(space::CLOSE)))
        .child(list("played", reached.moves.len(), &|slot, index| {
            played(ui, slot, reached.moves[index])
        }))
        .child((!reached.moves.is_empty()).then_some(rule))
        .child(list("reaching", reached.games.len(), &|slot, index| {
            game(ui, slot, &reached.games[index])
        }))
}

fn row(ui: &Ui) -> El {
    El::row(space::NORMAL)
        .height(row_height(ui))
        .padding(space::CLOSE, 0.0)
        .fill(Color::NONE, radius::SMALL)
        .hover(ui.colors.hover)
}

/// With a bar of Black's wins, the draws and White's wins.
fn played(ui: &Ui, slot: usize, (point, tally): (Point, Tally)) -> El {
    let (name, decided) =
        (ui.board().rules().size().point_name(point), tally.black + tally.draw + tally.white);
    let part = |(count, shade): (u32, f32)| {
        let share = count as f32 / decided.max(1) as f32;
        let ink = if shade > 0.7 { Color::BLACK } else { Color::WHITE };
        let figure = (share > 0.2)
            .then(|| ui.text(format!("{:.0}%", share * 100.0), 11.0).color(ink).no_wrap());
        El::row(0.0)
            .height(15.0)
            .centered()
            .fill(Color::srgb(shade, shade, shade), 0.0)
            .child(figure)
            .style(|it| it.width = percent(100.0 * share))
    };
    let parts = [(tally.black, 0.03), (tally.draw, 0.45), (tally.white, 0.93)].map(part);
    let spoken = t!(
        ui,
        "played-tally",
        point = name.as_str(),
        n = tally.games,
        black = tally.black,
        draw = tally.draw,
        white = tally.white
    );
    let count = El::row(0.0)
        .width(54.0)
        .child(El::spacer())
        .child(ui.caption(tally.games.to_string()).no_wrap());
    row(ui)
        .child(ui.text(name, font::SMALL).bold().no_wrap().width(40.0))
        .child(count)
        .child(
            El::row(0.0).grow(1.0).height(17.0).border(ui.colors.rim, stroke::THIN).children(parts),
        )
        .on_press(format!("played/{slot}"), spoken, PlayStone(point))
}

fn game(ui: &Ui, slot: usize, game: &GameSummary) -> El {
    let players = text::pairing(ui, game);
    row(ui)
        .child(
            ui.one_line(format!("players/{slot}"), ui.text(players.clone(), font::SMALL)).grow(1.0),
        )
        .child(ui.text(text::score(game.result).into(), font::SMALL).no_wrap())
        .child(ui.caption(game.date.chars().take(4).collect()).no_wrap().width(34.0))
        .on_press(format!("game/{slot}"), players, OpenGame(game.id))
}
