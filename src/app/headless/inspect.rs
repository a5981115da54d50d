//! What a test may see of the headless app.

use accesskit::Action;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy_input_focus::InputFocus;
use wuzi_record::Info;
use wuzi_rules::{Color as Side, Game, Move, Point};

use super::Headless;
use crate::game::board::{Board, Cursors};
use crate::game::view::{Cell, Stone, Warnings};
use crate::game::win::Phase;
use crate::platform::storage::Storage;
use crate::ui::Layout;
use crate::ui::navigation::Screen;
use crate::ui::viewport::Viewport;

impl Headless {
    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).expect("the window is open")
    }

    pub fn game(&self) -> &Game {
        self.app.world().resource::<Board>().game()
    }

    pub fn info(&self) -> &Info {
        self.app.world().resource::<Board>().info()
    }

    pub fn cursor(&self, owner: Side) -> Point {
        self.app.world().resource::<Cursors>().points[owner]
    }

    /// The screen's name, as in the source.
    pub fn screen(&self) -> String {
        format!("{:?}", self.app.world().resource::<State<Screen>>().get())
    }

    pub fn is_game_over(&self) -> bool {
        self.app
            .world()
            .get_resource::<State<Phase>>()
            .is_some_and(|phase| *phase == Phase::GameOver)
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    /// The sounds since the last look, by their names in the source.
    pub fn sounds(&self) -> Vec<String> {
        self.sounds.try_iter().map(|cue| format!("{cue:?}")).collect()
    }

    /// Waits for everything to reach the disk.
    pub fn flush(&self) {
        self.app.world().resource::<Storage>().flush();
    }

    /// A file of the player who is playing, once all is written.
    pub fn own_path(&self, name: &str) -> std::path::PathBuf {
        self.flush();
        self.app.world().resource::<Storage>().own_path(name)
    }

    /// Where a named element is, in physical pixels.
    pub fn rect(&self, id: &str) -> Option<Rect> {
        self.app.world().resource::<Layout>().rect(id)
    }

    /// The part of the window in which the grid shows.
    pub fn board_rect(&self) -> Rect {
        self.app.world().resource::<Viewport>().opening()
    }

    /// Every text of the panels, a line each.
    pub fn text(&mut self) -> String {
        let mut texts = self.app.world_mut().query::<&Text>();
        texts.iter(self.app.world()).map(|text| format!("{}\n", text.0)).collect()
    }

    /// The first text in the element that has this name.
    pub fn text_of(&mut self, id: &str) -> Option<String> {
        let mut names = self.app.world_mut().query::<(Entity, &Name)>();
        let world = self.app.world();
        let named = names.iter(world).find(|(_, name)| name.as_str() == id).map(|it| it.0);
        let first_child = |&entity: &Entity| world.get::<Children>(entity)?.first().copied();
        std::iter::successors(named, first_child)
            .find_map(|it| Some(world.get::<Text>(it)?.0.clone()))
    }

    /// What a screen reader says unasked.
    pub fn announcement(&mut self) -> String {
        let mut nodes = self.app.world_mut().query::<&AccessibilityNode>();
        let live = nodes.iter(self.app.world()).filter(|node| node.live().is_some());
        live.filter_map(|node| node.value()).collect()
    }

    /// A screen reader's name for the control that has the focus.
    pub fn focused_name(&self) -> Option<&str> {
        let world = self.app.world();
        world.get::<AccessibilityNode>(world.resource::<InputFocus>().get()?)?.label()
    }

    /// What a screen reader finds at a named element.
    pub fn spoken(&mut self, id: &str) -> &accesskit::Node {
        let entity = self.entity_named(id);
        self.app.world().get::<AccessibilityNode>(entity).expect("every element has a node")
    }

    pub(super) fn entity_named(&mut self, id: &str) -> Entity {
        let mut names = self.app.world_mut().query::<(Entity, &Name)>();
        let found = names.iter(self.app.world()).find(|(_, name)| name.as_str() == id);
        found.unwrap_or_else(|| panic!("there is no {id}")).0
    }

    /// The controls for which a screen reader has no word, or only a sign.
    pub fn unnamed_controls(&mut self) -> Vec<String> {
        let mut nodes = self.app.world_mut().query::<(&Name, &AccessibilityNode)>();
        let is_unnamed = |node: &AccessibilityNode| {
            node.supports_action(Action::Focus)
                && !node.label().is_some_and(|label| label.contains(char::is_alphanumeric))
        };
        let unnamed = nodes.iter(self.app.world()).filter(|(_, node)| is_unnamed(node));
        unnamed.map(|(name, _)| name.into()).collect()
    }

    /// The controls that are too small for a finger, or reach beyond the window's sides.
    pub fn hard_targets(&mut self) -> Vec<String> {
        let (least, right) = (43.5 * self.window().scale_factor(), self.window().physical_width());
        let mut nodes = self.app.world_mut().query::<(&Name, &AccessibilityNode)>();
        let controls =
            nodes.iter(self.app.world()).filter(|it| it.1.supports_action(Action::Focus));
        let is_hard = |it: Rect| it.size().min_element() < least || it.max.x > right as f32;
        let ids = controls.map(|(name, _)| name.to_string());
        ids.filter(|id| self.rect(id).is_some_and(is_hard)).collect()
    }

    /// The ids of the named elements, in order.
    pub fn ids(&self) -> Vec<String> {
        let mut ids: Vec<_> = self.app.world().resource::<Layout>().0.keys().cloned().collect();
        ids.sort();
        ids
    }

    /// The moves of the list, which in a replay go on beyond the position shown.
    pub fn listed_moves(&self) -> Vec<Move> {
        let board = self.app.world().resource::<Board>();
        (0..).map_while(|index| board.listed_move(index)).map(|(.., played)| played).collect()
    }

    /// Whether the board holds a game that is being played, and so saved.
    pub fn is_live(&self) -> bool {
        self.app.world().resource::<Board>().live().is_some()
    }

    /// The texts on the board: labels and numbers.
    pub fn board_texts(&mut self) -> Vec<String> {
        let mut texts = self.app.world_mut().query::<&Text2d>();
        texts.iter(self.app.world()).map(|text| text.0.clone()).collect()
    }

    /// The texts that lack room for their lines, or reach beyond the window or the sides of their boxes.
    pub fn clipped_texts(&mut self) -> Vec<String> {
        let window = Rect::from_corners(Vec2::ZERO, self.window().physical_size().as_vec2());
        let mut texts =
            self.app.world_mut().query::<(Entity, &Text, &bevy::text::TextLayoutInfo)>();
        let world = self.app.world();
        let viewport = world.resource::<Viewport>();
        let (unit, is_narrow) = (viewport.unit, viewport.is_narrow());
        let rect = |entity| {
            let (node, at) =
                (world.get::<ComputedNode>(entity)?, world.get::<UiGlobalTransform>(entity)?);
            Some(Rect::from_center_size(at.translation, node.size))
        };
        let is_clipped = |entity: Entity, Vec2 { x: width, y: height }| {
            let has_room = |own: &Rect| !own.is_empty() && height < own.height() + 2.0 * unit;
            let Some(own) = rect(entity).filter(has_room) else { return true };
            let own = own.union_point(own.min + Vec2::X * width).inflate(-1.5);
            let boxes = std::iter::successors(Some(entity), |&e| {
                world.get::<ChildOf>(e).map(ChildOf::parent)
            });
            // What scrolls may lie above or below its list's window, but not beyond its own boxes.
            let is_placed = |&e: &Entity| {
                world.get::<Node>(e).is_some_and(|it| it.position_type == PositionType::Absolute)
            };
            let mut near = boxes.clone().take_while(|it| !is_placed(it)).filter_map(rect);
            let overflows =
                is_narrow && near.any(|it| own.min.y < it.min.y || own.max.y > it.max.y);
            let scrolls = is_narrow && world.get::<bevy::ui::CalculatedClip>(entity).is_some();
            overflows
                || (!scrolls && window.union(own) != window)
                || boxes
                    .filter_map(rect)
                    .any(|outer| own.min.x < outer.min.x || own.max.x > outer.max.x)
        };
        let texts = texts.iter(world).filter(|(_, text, _)| !text.0.is_empty());
        texts
            .filter(|(entity, _, layout)| {
                // A wrapped line's width counts the space at its end.
                let is_one_line = world
                    .get::<TextLayout>(*entity)
                    .is_some_and(|l| l.linebreak == LineBreak::NoWrap);
                is_clipped(*entity, layout.size * unit * Vec2::new(is_one_line.into(), 1.0))
            })
            .map(|(_, text, _)| text.0.clone())
            .collect()
    }

    pub fn entity_count(&self) -> usize {
        self.app.world().entities().count_spawned() as usize
    }

    /// The memory of every picture and glyph atlas.
    pub fn image_bytes(&self) -> usize {
        let images = self.app.world().resource::<Assets<Image>>();
        images.iter().filter_map(|(_, image)| image.data.as_ref()).map(Vec::len).sum()
    }

    /// The points that are marked as forbidden.
    pub fn foul_marks(&self) -> &[Point] {
        &self.app.world().resource::<Warnings>().marks.fouls
    }

    pub fn cell_count(&mut self) -> usize {
        self.app.world_mut().query::<(&Cell, &Sprite)>().iter(self.app.world()).count()
    }

    /// The stones that have sprites, in the order of their points.
    pub fn stone_sprites(&mut self) -> Vec<(Point, Side)> {
        let mut sprites = self.app.world_mut().query::<(&Stone, &Sprite)>();
        let mut stones: Vec<_> =
            sprites.iter(self.app.world()).map(|(stone, _)| (stone.0, stone.1)).collect();
        stones.sort_by_key(|&(point, _)| point);
        stones
    }

    /// Where the sprite of a point's stone, or else of its cell, is in the window.
    pub fn drawn_at(&mut self, point: Point) -> Vec2 {
        let mut sprites = self.app.world_mut().query::<(AnyOf<(&Stone, &Cell)>, &Transform)>();
        let is_here = |(stone, cell): &(Option<&Stone>, Option<&Cell>)| {
            stone.map(|stone| stone.0).or(cell.map(|cell| cell.0)) == Some(point)
        };
        let found = sprites.iter(self.app.world()).filter(|(kind, _)| is_here(kind));
        let (_, transform) =
            found.max_by_key(|((stone, _), _)| stone.is_some()).expect("the point has a cell");
        let window = self.window();
        window.physical_size().as_vec2() / 2.0
            + transform.translation.xy() * Vec2::new(1.0, -1.0) * window.scale_factor()
    }
}
