//! Writes the characters of `characters.txt` by drawing a slanted oval nib along their strokes.

use std::f32::consts::FRAC_1_SQRT_2;
use std::fmt::Write;

const CHARACTERS: &str = include_str!("../../../assets/art/tiles/characters.txt");
/// The nib's axes, as parts of a stroke's width. The long one falls to the right.
const NIB: (f32, f32) = (0.6, 0.45);
/// Straight pieces from one point of a stroke to the next.
const PIECES: u8 = 5;

/// x, y and width.
type Point = [f32; 3];

/// The outline of a character about the origin, 100 across, as the data of an SVG path.
pub(crate) fn outline(character: char) -> String {
    let strokes = (CHARACTERS.lines())
        .skip_while(|line| !line.starts_with(character))
        .skip(1)
        .take_while(|line| !line.is_empty());
    let mut path = String::new();
    for stroke in strokes {
        let trail: Vec<Point> = stroke.split('|').flat_map(curve).collect();
        for pair in trail.windows(2).filter(|pair| pair[0][..2] != pair[1][..2]) {
            drag(&mut path, pair[0], pair[1]);
        }
    }
    path
}

fn point(text: &str) -> Point {
    let mut numbers = text.split(',').map(|number| number.parse().ok());
    [(); 3].map(|()| numbers.next().flatten().expect("our own strokes parse"))
}

/// A Hermite spline whose tangents are as long as each span, so uneven spans do not overshoot.
fn curve(points: &str) -> Vec<Point> {
    let points: Vec<Point> = points.split_whitespace().map(point).collect();
    let last = points.len() - 1;
    let distance = |a: Point, b: Point| (b[0] - a[0]).hypot(b[1] - a[1]);
    let slope = |at: usize, axis: usize| {
        let (before, after) = (points[at.saturating_sub(1)], points[last.min(at + 1)]);
        (after[axis] - before[axis]) / distance(before, after)
    };
    let mut trail = vec![points[0]];
    for at in 0..last {
        let (from, to) = (points[at], points[at + 1]);
        trail.extend((1..=PIECES).map(|piece| {
            let t = f32::from(piece) / f32::from(PIECES);
            let eased = t * t * (3.0 - 2.0 * t);
            [0, 1, 2].map(|axis| {
                let bend = t * (1.0 - t) * ((1.0 - t) * slope(at, axis) - t * slope(at + 1, axis));
                from[axis] + (to[axis] - from[axis]) * eased + bend * distance(from, to)
            })
        }));
    }
    trail
}

/// Adds the ground that the nib covers between two points: half of it at each, joined.
fn drag(path: &mut String, from: Point, to: Point) {
    let (long, short) = NIB;
    // The way that it moves, in the frame in which the nib is a circle.
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let (along, across) = ((dx + dy) / long, (dy - dx) / short);
    let scale = FRAC_1_SQRT_2 / along.hypot(across);
    let (u, v) = (across * long * scale, -along * short * scale);
    for (command, [x, y, width], side) in [('M', to, 1.0), ('L', from, -1.0)] {
        let (x, y) = (x - 50.0, y - 50.0);
        let (right, down) = ((u - v) * width * side, (u + v) * width * side);
        let _ = write!(
            path,
            "{command}{:.2} {:.2}A{:.2} {:.2} 45 0 1 {:.2} {:.2}",
            x + right,
            y + down,
            // A little short: SVG then grows the arc to exactly half of the oval.
            long * width * 0.9,
            short * width * 0.9,
            x - right,
            y - down,
        );
    }
    path.push('Z');
}
