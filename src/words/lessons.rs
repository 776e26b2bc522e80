//! The analysis board, the exercises on mistakes, and the player's record.

catalogue! {
    analysis => "Analysis", "복기";
    what_if => "What if", "가정";
    mistake_of(number, count) => "Mistake {number} of {count}", "실수 {number}/{count}";
    label_yours => "You", "나";
    label_played => "Game", "실전";
    label_best => "Best", "최선";
    label_pass => "Pass", "패스";
    label_answer => "then", "응수";
    futures_of_raise => "Points allowed", "최선일 때 내주는 점수";
    futures_title => "Points with best play", "이후 최선일 때 점수";
    column_round => "Round", "라운드";
    row_so_far => "So far", "앞서";
    row_later => "Later", "그 뒤";
    row_in_all => "In all", "합계";
    costs_at(cell) => "Points lost with {cell}", "{cell:#}의 손해";
    in_future(first, round, attack, gain) => "With best play after {first}, round {round} is {attack}, which topples {gain}.", "{first} 뒤로 최선을 두면 {round}라운드는 {attack} 공격으로 {gain}개가 넘어집니다.";

    made_a_pass => "passed", "패스";
    made_for(made, score) => "{made}, for {score} in all.", "{made}: 모두 {score}점.";
    made_allowing(made, score) => "{made}, allowing {score} in all.", "{made}: 모두 {score}점 허용.";
    made_giving_away(made, cost) => "{made}, which gave away {cost}.", "{made}: {cost}점 손해.";
    made_not_longest(made, by) => "{made}, which is {by} short of the longest chain.", "{made}: 가장 긴 연쇄보다 {by}개 적습니다.";
    push_makes(push, score) => "{push} makes {score}.", "{push}이면 {score}점.";
    raise_allows(cell, score) => "Raising {cell} allows {score}.", "{cell:#} 세우면 {score}점.";
    passing_makes(score) => "Passing makes {score}.", "패스하면 {score}점.";
    passing_allows(score) => "Passing allows {score}.", "패스하면 {score}점.";
    is_to_move => "is to move.", "둘 차례입니다.";
    no_best_move => "No move is proved to be best here.", "여기서는 최선으로 증명된 수가 없습니다.";
    none_better => "No move does better.", "더 좋은 수는 없습니다.";
    leg_ends_with(score) => "The attacker makes {score} in all.", "공격수는 모두 {score}점을 냅니다.";
    kept_secret => "Better moves are shown after leg 2.", "더 좋은 수는 2판이 끝나면 보여 줍니다.";
    no_mistakes => "No mistake was found.", "실수를 찾지 못했습니다.";

    why_locked(raised) => "The played push lets a raise at {raised} lock the attacker.", "둔 수 뒤에는 {raised:#} 칸을 세워 가둘 수 있습니다.";
    why_steered(raised, longest) => "After the played push, a raise at {raised} leaves no chain over {longest}.", "둔 수 뒤에 {raised:#} 칸을 세우면 다음 연쇄는 많아야 {longest}개입니다.";
    why_shorter(better, played) => "The best push topples {better} at once, not {played}.", "최선의 수는 한 번에 {played}개가 아닌 {better}개를 넘어뜨립니다.";
    why_missed_lock => "The best raise locks the attacker.", "최선의 수는 공격수를 가둡니다.";
    why_handed(attack, length) => "The played raise lets {attack} topple {length} at once.", "둔 수 뒤에는 {attack} 한 번에 {length}개가 넘어집니다.";

    no_own_mistakes => "There is no proved mistake of yours to practise.", "연습할 만한, 증명된 실수가 없습니다.";
    learn => "practise", "실수 연습";
    still_reviewing => "The review is not ready yet.", "아직 복기하는 중입니다.";
    exercise(number, count) => "Exercise {number} of {count}", "연습 {number}/{count}";
    find_better(played, cost) => "Find a better move than {played}, which gave away {cost}.", "{cost}점을 잃은 수({played})보다 좋은 수를 찾으세요.";
    judging => "Judging that move...", "그 수를 따져 보는 중...";
    not_judged => "This position is too large to prove anything about.", "너무 커서 증명할 수 없는 국면입니다.";
    topple_in_one(more) => "Topple {more} more in one push.", "한 번 밀어 {more}개를 더 넘어뜨리세요.";
    topple_in_two(more) => "Topple {more} more in two pushes.", "두 번 밀어 {more}개를 더 넘어뜨리세요.";
    topple_in_three(more) => "Topple {more} more in three pushes.", "세 번 밀어 {more}개를 더 넘어뜨리세요.";
    topple_in(more, pushes) => "Topple {more} more in {pushes} pushes.", "{pushes}번 밀어 {more}개를 더 넘어뜨리세요.";
    hold_in_one(more) => "Hold them to {more} more in their last push.", "상대의 마지막 공격을 {more}개로 막으세요.";
    hold_in(more, pushes) => "Hold them to {more} more in {pushes} pushes.", "남은 공격 {pushes}번을 모두 {more}개로 막으세요.";
    puzzle_of_level(level) => "Puzzle, level {level}", "퍼즐 {level}단계";
    level_number(level) => "Level {level}", "{level}단계";
    streak_long(level, levels, streak, best) => "Level {level} of {levels}   Streak {streak}   Best streak {best}", "{level}/{levels}단계   연속 {streak}   최고 연속 {best}";
    streak_short(level, streak, best) => "L{level} Streak {streak} Best {best}", "{level}단계 연속 {streak} 최고 {best}";
    level_up(level) => "Up to level {level}!", "{level}단계로 올라갑니다!";
    level_down(level) => "Next comes level {level}.", "다음은 {level}단계입니다.";
    about_last_raise => "They must push in the row or column that you raise. Find the weakest, with no previews.", "상대는 세운 칸의 행이나 열에서 밀어야 합니다. 미리 보기 없이 가장 약한 곳을 찾으세요.";
    about_push_puzzle => "Only one push works. Your next must be in the row or column of their raise.", "정답은 하나뿐입니다. 다음에는 상대가 세운 칸의 행이나 열에서 밀어야 합니다.";
    about_deep_push => "Only one push works, and it takes looking three pushes ahead to see why.", "정답은 하나뿐이고, 세 수 앞까지 내다봐야 보입니다.";
    about_raise_puzzle => "They must push in the row or column that you raise. Only one raise works.", "상대는 세운 칸의 행이나 열에서 밀어야 합니다. 정답은 하나뿐입니다.";
    answer_title => "The answer", "정답";
    right_so_far => "Right!", "맞았습니다!";
    solved_attack(score) => "Solved! That makes {score} in all.", "성공! 모두 {score}점입니다.";
    solved_defence(score) => "Solved! That holds them to {score} in all.", "성공! 상대를 모두 {score}점으로 막습니다.";
    try_costs(tried, cost) => "Not quite: {tried} gives away {cost}.", "아쉽습니다. {tried}: {cost}점 손해입니다.";
    punished_by_raise(cell, score) => "They raise {cell}, and the most that you can make is {score}.", "상대가 {cell:#} 칸을 세우면 많아야 {score}점입니다.";
    punished_by_push(cell, way, score) => "They push {cell} {way}, and make {score} in all.", "상대가 {cell:#}에서 {way}으로 밀어 모두 {score}점을 냅니다.";
    answer_makes(answer, score) => "The answer is {answer}, which makes {score} in all.", "정답은 {answer}입니다. 모두 {score}점이 됩니다.";
    answer_holds(answer, score) => "The answer is {answer}, which holds them to {score} in all.", "정답은 {answer}입니다. 상대를 모두 {score}점으로 막습니다.";
    out_of_reach(score) => "The goal was out of reach before that move: perfect play ends with {score}.", "그 수를 두기 전부터 목표에 닿을 수 없었습니다. 최선으로 두어도 {score}점입니다.";
    exercises_done => "That was the last exercise.", "연습을 모두 마쳤습니다.";

    record_against(opponent) => "Record v {opponent}", "{opponent} 상대 전적";
    record_tally(won, drawn, lost) => "{won} won, {drawn} drawn, {lost} lost", "{won}승 {drawn}무 {lost}패";
    record_par(who, made, legs) => "{who} made par in {made} of {legs}", "{who} 기준 달성 {made}/{legs}";
    record_advice(level) => "You are winning: try {level}.", "이기고 있습니다. 다음 상대: {level}";
    record_of_two(one, wins, other, losses, drawn) => "{one} won {wins}, {other} won {losses}, {drawn} drawn", "{one} {wins}승, {other} {losses}승, {drawn}무";
    record_aided(tally) => "With hints or undo: {tally}", "힌트나 되돌리기: {tally}";
}
