//! The combo screen.

catalogue! {
    type_skills => "type a sequence", "기술 입력";
    combo_invitation(open) => "Just start typing, as in 1LSKR. Or paste one, or press {open} for the examples.", "1LSKR처럼 바로 입력하세요. 붙여 넣어도 되고, {open}를 눌러 예제를 열어도 됩니다.";
    combo_intro(step, watch) => "No skill has been used yet. Press {step} to step, or {watch} to watch.", "아직 쓴 기술이 없습니다. {step}로 한 단계씩, {watch}로 이어서 보세요.";
    typing_help(done) => "Type 1-9, L, R, S or K. {done} steps through it.", "1-9, L, R, S, K를 입력하세요. {done}를 누르면 한 단계씩 볼 수 있습니다.";
    typing_replaces => "Type to start afresh, or move or erase to edit.", "바로 입력하면 새로 쓰고, 이동하거나 지우면 고쳐 씁니다.";
    result_whole(score) => "Scores {score}, with no break", "{score}회 발동, 끊기지 않음";
    result_broken(score, position) => "Scores {score}, and breaks at skill {position}", "{score}회 발동, {position}번째에서 끊김";

    fired(count) => "Fired {count}", "발동 {count}";
    waiting => "Waiting", "대기 중";
    never_used => "Never used", "쓰이지 않음";
    legend_fired => "fired", "발동";
    legend_waiting => "waiting", "대기";
    legend_paired => "paired", "연계됨";
    legend_unused => "unused", "안 쓰임";
    legend_broken => "break", "끊김";
    legend_dead => "dead", "무효";

    solo_fires(position, skill) => "Skill {position}: {skill} fires on its own.", "{position}번째 기술({skill})은 단독으로 발동합니다.";
    lead_in_waits(position, skill, finisher) => "Skill {position}: {skill} is a lead-in, and waits for {finisher}.", "{position}번째 기술({skill})은 사전 기술이어서 본 기술({finisher})을 기다립니다.";
    lead_in_unused(position, skill) => "Skill {position}: {skill} is a lead-in that nothing uses, so it scores nothing.", "{position}번째 기술({skill})은 본 기술이 뒤따르지 않는 사전 기술이어서 세지 않습니다.";
    finisher_fires(position, skill, lead_in) => "Skill {position}: {skill} fires, using the lead-in at skill {lead_in}.", "{position}번째의 본 기술({skill})이 {lead_in}번째의 사전 기술과 연계되어 발동합니다.";
    broken_at(position, finisher, lead_in) => "Broken at skill {position}: {finisher} needs an {lead_in}, and none is waiting.", "{position}번째에서 끊김: 본 기술({finisher})에 필요한 사전 기술({lead_in})이 없습니다.";
    one_dead => "1 later skill never fires.", "뒤의 기술 1개는 발동하지 않습니다.";
    many_dead(count) => "{count} later skills never fire.", "뒤의 기술 {count}개는 발동하지 않습니다.";
    no_break => "This sequence does not break.", "이 기술 순서는 끊기지 않습니다.";
    repair_offer(inserted, score, fix) => "Fewest lead-ins to insert: {inserted}, for a score of {score}. Press {fix} to fix it.", "사전 기술을 최소 {inserted}개 넣으면 {score}회 발동합니다. {fix}를 누르면 고칩니다.";
    result_repaired(inserted, before, after) => "Repaired with {inserted} inserted: scored {before}, now {after}", "사전 기술 {inserted}개를 넣어 고침: {before}회에서 {after}회로";
    finisher_mended(position, skill, undo) => "Skill {position}: {skill} fires, using the lead-in inserted before it. {undo} takes the repair back.", "{position}번째의 본 기술({skill})이 바로 앞에 넣은 사전 기술과 연계됩니다. {undo} 키로 되돌립니다.";
    used_up(finisher, position, lead_in) => "The {finisher} at skill {position} used up the last {lead_in}.", "마지막 사전 기술({lead_in})은 {position}번째의 본 기술({finisher})이 써 버렸습니다.";
    never_was(lead_in) => "There never was an {lead_in}.", "앞에 사전 기술({lead_in})이 한 번도 없었습니다.";
    would_break(position, skill) => "Skill {position}: this {skill} would also break, were all before it mended.", "앞을 모두 고쳐도 {position}번째의 본 기술({skill})에서 다시 끊깁니다.";
    no_later_break => "No later finisher would break.", "이 뒤로는 끊길 본 기술이 없습니다.";
    no_partner => "This skill has no partner.", "이 기술에는 짝이 없습니다.";
    whole_sequence(count) => "Lead-ins waiting, over all {count} skills", "기술 {count}개 전체에서 대기 중인 사전 기술";
    legend_inserted => "inserted", "넣은 것";
}
