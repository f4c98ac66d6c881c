use std::collections::HashMap;
use std::fmt::Display;

use art::{AVATARS, Icon, Picture, Pixels, Pose};
use mahjong_rules::Tile;
use rules::Card;

fn pixels(picture: &Pixels) -> impl Iterator<Item = (u32, u32, [u8; 4])> {
    (picture.rgba.as_chunks().0.iter().zip(0..))
        .map(|(pixel, at)| (at % picture.width, at / picture.width, *pixel))
}

/// Where the picture is inked, in any colour, inside a card's outline and left of `right`.
fn ink(picture: &Pixels, right: u32, rows: std::ops::Range<u32>) -> Vec<bool> {
    pixels(picture)
        .filter(|(x, y, _)| (3..right).contains(x) && rows.contains(y))
        .map(|(_, _, [_, _, blue, _])| blue < 150)
        .collect()
}

fn assert_told_apart_without_colour(strips: &[(impl Display, Vec<bool>)], least: usize) {
    for (at, (card, strip)) in strips.iter().enumerate() {
        for (other, other_strip) in &strips[..at] {
            let different = strip
                .iter()
                .zip(other_strip)
                .filter(|(a, b)| a != b)
                .count();
            assert!(
                different >= least,
                "{card} and {other} differ in {different} pixels"
            );
        }
    }
}

#[test]
fn every_picture_has_its_shape_and_is_like_no_other() {
    let mut seen = HashMap::new();
    for picture in Picture::all() {
        let drawn = picture.render(60);
        let solid = {
            use Picture::*;
            matches!(
                picture,
                Card(_) | SmallCard(_) | Back | Tile(..) | IndexedTile(..) | HiddenTile(_)
            )
        };
        let height = picture.height(60.0).round() as u32;
        assert_eq!((drawn.width, drawn.height), (60, height), "{picture:?}");
        assert_eq!(drawn.rgba.len() as u32, 60 * height * 4, "{picture:?}");
        let painted = pixels(&drawn)
            .map(|(_, _, pixel)| u32::from(pixel[3]))
            .sum::<u32>()
            / 255;
        assert!(
            painted > if solid { 58 * height } else { 100 },
            "{picture:?} paints {painted}"
        );
        assert_eq!(drawn.rgba[3], 0, "the corner of {picture:?}");
        let twin = seen.insert(drawn.rgba, picture);
        // Some tiles look the same either way up.
        let turned = match picture {
            Picture::Tile(tile, Pose::TurnedRight) => Some(Picture::Tile(tile, Pose::TurnedLeft)),
            _ => None,
        };
        assert!(twin.is_none() || twin == turned, "{picture:?} is {twin:?}");
    }
}

#[test]
fn any_width_and_any_avatar_number_will_do() {
    for picture in Picture::all() {
        assert_eq!(picture.render(0).width, 1, "{picture:?}");
    }
    assert_eq!(Picture::Icon(Icon::Minus).render(u32::MAX).width, 2048);
    assert!(Picture::Avatar(AVATARS + 1).render(32) == Picture::Avatar(1).render(32));
}

#[test]
fn a_card_is_known_by_the_top_of_its_strip() {
    let strips = Card::deck().map(|card| (card, ink(&Picture::Card(card).render(120), 42, 5..84)));
    assert_told_apart_without_colour(&strips, 40);
}

#[test]
fn a_small_card_is_known_by_its_left_side() {
    let strips =
        Card::deck().map(|card| (card, ink(&Picture::SmallCard(card).render(60), 33, 3..81)));
    assert_told_apart_without_colour(&strips, 40);
}

#[test]
fn a_tile_is_known_at_26_pixels() {
    for kind in [Picture::Tile, Picture::IndexedTile] {
        let face = |tile| ink(&kind(tile, Pose::Lying).render(26), 24, 2..31);
        let faces: Vec<_> = Tile::all().map(|tile| (tile, face(tile))).collect();
        assert_told_apart_without_colour(&faces, 12);
    }
}

#[test]
fn the_next_card_of_a_fan_cuts_through_nothing() {
    for card in Card::deck() {
        for (picture, edge) in [
            (Picture::Card(card), 42..44),
            (Picture::SmallCard(card), 66..68),
        ] {
            let drawn = picture.render(120);
            let cut = pixels(&drawn)
                .find(|(x, y, pixel)| edge.contains(x) && (4..164).contains(y) && pixel[2] < 210);
            assert_eq!(cut, None, "{picture:?}");
        }
    }
}

#[test]
fn a_white_icon_has_no_dark_fringe() {
    let drawn = Picture::Icon(Icon::Close).render(32);
    let all: Vec<_> = pixels(&drawn).collect();
    for pair in all
        .windows(2)
        .filter(|pair| pair.iter().any(|(_, _, pixel)| pixel[3] > 0))
    {
        assert!(
            pair.iter().all(|(_, _, pixel)| pixel[..3] == [255; 3]),
            "{pair:?}"
        );
    }
}
