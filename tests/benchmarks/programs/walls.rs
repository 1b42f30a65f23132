//! - Judge: BOJ 16933
//!
//! The fewest cells from the top left to the bottom right. Some walls (1) may be broken, but only by day.

use gridkit::*;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    read!(input, height: usize, width: usize, most: usize);
    let map = input.digit_grid(height, width)?;
    let moves = |at, (broken, is_day): (usize, bool), next: &mut Vec<_>| {
        next.push((at, (broken, !is_day)));
        for to in map.neighbours(at) {
            if map[to] == 0 || is_day && broken < most {
                next.push((to, (broken + usize::from(map[to]), !is_day)));
            }
        }
    };
    let route = map.bfs_to([(Point::new(0, 0), (0, true))], moves, |at, _| at == map.last_point());
    output.number(route.map_or(-1, |route| route.cost as i64 + 1));
    Ok(())
}

fn main() {
    run(solve)
}
