//! Why a move was a mistake, the exercises on mistakes, and the player's record.

catalogue! {
    mistake(who, played, cost) => "{who} {played} and gave away {cost}.", "{who}: {played}, {cost}점 손해.";
    mistake_estimated(who, played, cost) => "Likely mistake (estimated): {who} {played}, and another chain was {cost} longer.", "실수로 추정: {who}의 {played}. {cost}개 더 긴 연쇄가 있었습니다.";
    kept_secret => "Better moves are shown after leg 2.", "더 좋은 수는 2판이 끝나면 보여 줍니다.";
    line_played => "Played", "둔 수";
    line_better => "Better", "좋은 수";

    why_locked(raised) => "Raising {raised} then locks the attacker: nothing else can be pushed.", "{raised:#} 칸을 세우면 그것 말고는 밀 수 없게 갇힙니다.";
    why_steered(raised, longest, better) => "Raising {raised} then allows a chain of only {longest}. After {better}, any raise allows more.", "{raised:#} 칸을 세우면 연쇄가 {longest}개뿐입니다. {better} 뒤에는 무엇을 세워도 더 깁니다.";
    why_shorter(better, length, played) => "{better} topples {length} at once, not {played}.", "{better} 공격은 {played}개가 아니라 {length}개를 넘어뜨립니다.";
    why_missed_lock(raised) => "Raising {raised} would lock the attacker: nothing else could be pushed.", "{raised:#} 칸을 세웠다면 그것 말고는 밀 수 없게 가뒀습니다.";
    why_handed(attack, length, raised) => "It hands over {attack}, a chain of {length}. Raising {raised} does not.", "{attack} 연쇄 {length}개를 내줍니다. {raised:#} 칸을 세우면 막습니다.";
    why_lengthened(attack, length, raised, otherwise) => "It hands over {attack}, a chain of {length}. After raising {raised}, that is only {otherwise}.", "{attack} 연쇄 {length}개를 내줍니다. {raised:#} 칸을 세웠다면 {otherwise}개뿐입니다.";
    why_stranded(cells, better) => "The played line never gets to {cells}. The one after {better} does.", "둔 수순에서는 {cells} 칸이 끝까지 남지만, {better} 수순에서는 넘어집니다.";
    why_exposed(cells, better) => "The played line also topples {cells}. The one after {better} does not.", "둔 수순에서는 {cells} 칸도 넘어지지만, {better} 수순에서는 남습니다.";
    why_later(number, played, length, better) => "Chain #{number} topples {played} in the played line, but {length} in the one after {better}.", "#{number} 연쇄가 둔 수순에서는 {played}개, {better} 수순에서는 {length}개입니다.";
    sound_move(who, played) => "Next, {who} {played}, which lost nothing.", "다음 수({who}: {played})에는 손해가 없습니다.";
    no_own_mistakes => "There is no proved mistake of yours to practise.", "연습할 만한, 증명된 실수가 없습니다.";
    record_aided(tally) => "With hints or undo: {tally}", "힌트나 되돌리기: {tally}";
    cell(cell) => "{cell}", "{cell:#}";
    list_end => " and ", ", ";

    learn => "practise", "실수 연습";
    still_reviewing => "The review is not ready yet.", "아직 복기하는 중입니다.";
    exercise(number, count) => "Exercise {number} of {count}", "연습 {number}/{count}";
    find_better(played, cost) => "Find a better move than {played}, which gave away {cost}.", "{cost}점을 잃은 수({played})보다 좋은 수를 찾으세요.";
    find_best => "Find the best move.", "최선의 수를 찾으세요.";
    judging => "Judging that move...", "그 수를 따져 보는 중...";
    not_judged => "This position is too large to prove anything about.", "너무 커서 증명할 수 없는 국면입니다.";
    answer_right(score) => "Right! Best play ends on {score}, and so does your move.", "정답! 이 수로도 최선인 {score}점이 됩니다.";
    answer_wrong(cost, again, reveal) => "Not yet: that gives away {cost}. {again} tries again, and {reveal} shows the answer.", "아직 {cost}점 손해입니다. {again} 키로 다시 두고, {reveal} 키로 답을 봅니다.";
    exercises_done => "That was the last exercise.", "연습을 모두 마쳤습니다.";

    record_against(opponent) => "Record v {opponent}", "{opponent} 상대 전적";
    record_tally(won, drawn, lost) => "{won} won, {drawn} drawn, {lost} lost", "{won}승 {drawn}무 {lost}패";
    record_par(made, legs) => "Par in {made} of {legs}", "기준 달성 {made}/{legs}";
    record_trend(points) => "Gave away lately: {points}", "최근 손해: {points}";
    record_advice(level) => "You are winning: try {level}.", "이기고 있습니다. 다음 상대: {level}";
}
