//! Tiles as pictures, and short rows of them.

use art::{Hidden, Picture, Pose};
use mahjong_rules::Tile;
use store::Settings;

use super::layout::{LARGEST_DISCARD, OWN_TILE};
use crate::gui::kit::{picture, row};
use crate::gui::table::TableScene;
use crate::gui::widgets::El;

pub(super) fn pictures(settings: &Settings) -> Vec<(Picture, f32)> {
    let face = if settings.tile_indices {
        Picture::IndexedTile
    } else {
        Picture::Tile
    };
    let discard = f32::from(LARGEST_DISCARD);
    let sizes = [
        (Pose::Standing, OWN_TILE),
        (Pose::Lying, discard),
        (Pose::Lying, 60.0),
        (Pose::TurnedLeft, discard * 1.25),
        (Pose::TurnedRight, discard * 1.25),
    ];
    Tile::all()
        .flat_map(|tile| sizes.map(|(pose, width)| (face(tile, pose), width)))
        .collect()
}

/// `None` lies face down.
pub(super) fn face(scene: &TableScene, tile: Option<Tile>, pose: Pose) -> Picture {
    match (tile, pose) {
        (Some(tile), _) if scene.settings.tile_indices => Picture::IndexedTile(tile, pose),
        (Some(tile), _) => Picture::Tile(tile, pose),
        (None, Pose::Standing | Pose::Lying) => Picture::HiddenTile(Hidden::FaceDown),
        (None, _) => Picture::HiddenTile(Hidden::FaceDownTurned),
    }
}

pub(super) fn lying(scene: &TableScene, tile: impl Into<Option<Tile>>, width: f32) -> El {
    picture(face(scene, tile.into(), Pose::Lying), width)
}

pub(super) fn side_by_side(
    scene: &TableScene,
    tiles: impl IntoIterator<Item = Tile>,
    width: f32,
) -> El {
    row(0.0).with_all(tiles.into_iter().map(|tile| lying(scene, tile, width)))
}
