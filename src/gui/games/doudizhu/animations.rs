//! Bombs, rockets, aeroplanes and springs. Each is a function of how far it has run, from 0 to 1, and takes no input.

use std::f32::consts::TAU;

use art::Picture;
use bevy::prelude::*;
use doudizhu_rules::{Factor, Kind, Stake, View};
use presentation::doudizhu::Effect;
use presentation::doudizhu::names;

use super::effects::Effects;
use super::layout::Layout;

use crate::gui::kit::{row, theme};
use crate::gui::table::TableScene;
use crate::gui::table::animations::{banner, explosion, part, sprite};
use crate::gui::widgets::El;

const SECONDS: f32 = 1.5;
/// When a bomb, having fallen, goes off.
const FUSE: f32 = 0.16;

pub(super) fn animation(scene: &TableScene, view: &View) -> Option<El> {
    let (effect, start) = scene
        .state::<Effects>()
        .effect
        .filter(|&(_, start)| scene.within(start, SECONDS))?;
    let (size, centre) = (scene.size(), Layout::of(scene, view).deck().center());
    let (name, factor) = match effect {
        Effect::Bomb(times) => (names::kind(scene, Kind::Bomb), Some(times)),
        Effect::Rocket(times) => (names::kind(scene, Kind::Rocket), Some(times)),
        Effect::Aeroplane => (names::kind(scene, Kind::TrioChain), None),
        Effect::Spring(spring) => (
            names::factor(scene, Factor::Spring(spring)),
            Some(Stake::SPRING),
        ),
    };
    let name = factor
        .filter(|&times| times > 1)
        .map_or(name.clone(), |factor| format!("{name} ×{factor}"));
    // With less motion only the name is shown, standing still.
    let progress = scene.progress(start, SECONDS);
    let pictures = progress.map(|t| match effect {
        Effect::Bomb(_) => bomb(centre, t),
        Effect::Rocket(_) => rocket(centre, size, t),
        Effect::Aeroplane => aeroplane(centre, size, t),
        Effect::Spring(_) => blossoms(size, t),
    });
    let title = banner(name, progress);
    let spot = Rect::from_center_size(centre + Vec2::Y * 70.0, Vec2::new(size.x, 70.0));
    Some(
        (row(0.0).id("effect").cover())
            .with_all(pictures.into_iter().flatten())
            .with(row(0.0).id("name").at(spot).with(title)),
    )
}

/// How far the table is thrown by an explosion.
pub(super) fn shake(scene: &TableScene) -> Vec2 {
    let Some((Effect::Bomb(_) | Effect::Rocket(_), start)) = scene.state::<Effects>().effect else {
        return Vec2::ZERO;
    };
    let t = part(scene.progress(start, SECONDS).unwrap_or(1.0), FUSE, 0.45);
    Vec2::new((t * 5.0 * TAU).sin(), (t * 3.5 * TAU).sin()) * 9.0 * (1.0 - t)
}

fn bomb(centre: Vec2, t: f32) -> Vec<El> {
    let fallen = part(t, 0.0, FUSE).powi(2);
    let at = centre - Vec2::new(90.0, 260.0) * (1.0 - fallen);
    let mut all = explosion(centre, part(t, FUSE, 0.8));
    all.push(sprite(Picture::Bomb, 140.0, at, f32::from(t < FUSE)).turned(fallen - 1.0));
    all
}

fn rocket(centre: Vec2, size: Vec2, t: f32) -> Vec<El> {
    let height = |t: f32| {
        Vec2::new(
            centre.x,
            (size.y * 0.75).lerp(-260.0, part(t, 0.0, 0.55).powi(2)),
        )
    };
    let mut all = explosion(centre, part(t, 0.38, 0.98));
    all.extend((1..=6).map(|puff| {
        let alpha = (1.0 - puff as f32 / 7.0) * (1.0 - part(t, 0.45, 0.6));
        sprite(
            Picture::Burst,
            90.0,
            height(t - 0.035 * puff as f32) + Vec2::Y * 110.0,
            alpha,
        )
        .turned(puff as f32)
    }));
    all.push(sprite(
        Picture::Rocket,
        240.0,
        height(t),
        1.0 - part(t, 0.5, 0.55),
    ));
    all
}

fn aeroplane(centre: Vec2, size: Vec2, t: f32) -> Vec<El> {
    let path = |t: f32| {
        Vec2::new(
            (-160.0).lerp(size.x + 160.0, t),
            centre.y - 30.0 - 46.0 * (t * TAU).sin(),
        )
    };
    let edge = part(t, 0.0, 0.1) * (1.0 - part(t, 0.9, 1.0));
    let trail = (1..=9).map(|puff| {
        let (at, age) = (path(t - 0.07 - 0.022 * puff as f32), puff as f32 / 10.0);
        let cloud = Rect::from_center_size(at, Vec2::splat(16.0 + 26.0 * age));
        row(0.0)
            .at(cloud)
            .pill()
            .fill(theme::sheen(0.5 * (1.0 - age) * edge))
    });
    let plane = sprite(Picture::Aeroplane, 260.0, path(t), edge).turned(-0.18 * (t * TAU).cos());
    trail.chain([plane]).collect()
}

fn blossoms(size: Vec2, t: f32) -> Vec<El> {
    let petal = |number: usize| {
        // Multiples of irrational numbers scatter evenly.
        let [across, down, turn] =
            [0.7549, 0.5698, 0.4142].map(|step| (number as f32 * step).fract());
        let sway = 40.0 * (t * 4.0 + turn * TAU).sin();
        let at = Vec2::new(
            size.x * across + sway,
            size.y * (0.7 * down - 0.1 + 0.35 * t),
        );
        let alpha = part(t, 0.0, 0.15) * (1.0 - part(t, 0.8, 1.0));
        sprite(Picture::Blossom, 84.0, at, alpha)
            .scaled(0.45 + 0.55 * turn)
            .turned(t * 3.0 + turn * TAU)
    };
    (1..=30).map(petal).collect()
}
