//! The combo screen.

catalogue! {
    combo_example(step) => "An example. Type or paste your own, or press {step} to step.", "예시입니다. 직접 입력하거나 붙여 넣으세요. {step}로 한 단계씩 봅니다.";
    combo_intro(step) => "Press {step} to use the first skill.", "{step}를 눌러 첫 기술을 쓰세요.";
    typing_help(done) => "Type 1-9, L, R, S or K. {done} steps through it.", "1-9, L, R, S, K를 입력하고 {done}를 누르세요.";
    typing_replaces => "Type to start afresh, or move or erase to edit.", "바로 입력하면 새로 쓰고, 이동하거나 지우면 고쳐 씁니다.";

    skill_number(position) => "Skill {position}", "{position}번째";
    solo_fires(skill) => "{skill} fires on its own and scores 1.", "{skill}: 단독으로 발동합니다.";
    lead_in_waits(skill, finisher) => "{skill} is a lead-in, and waits for {finisher}.", "{skill}: 사전 기술이어서 본 기술({finisher})을 기다립니다.";
    lead_in_unused(skill) => "{skill} is a lead-in that nothing uses, so it scores nothing.", "{skill}: 본 기술이 뒤따르지 않아서 세지 않습니다.";
    finisher_fires(skill, lead_in, position) => "{skill} finishes the {lead_in} at {position} and scores 1.", "{skill}: {position}번째의 사전 기술({lead_in})과 연계되어 발동합니다.";
    breaks(skill, later) => "{skill} breaks it. Later skills lost: {later}.", "{skill}: 여기서 끊겨 뒤의 {later}개는 무효입니다.";
    never_fires(skill) => "{skill} comes after the break, so it never fires.", "{skill}: 끊긴 뒤라서 발동하지 않습니다.";
    would_break(skill) => "This {skill} would also break, were all before it mended.", "{skill}: 앞을 모두 고쳐도 여기서 다시 끊깁니다.";

    row_score => "Score", "발동";
    fired_so_far(so_far, in_all) => "{so_far} so far, {in_all} at the end", "지금 {so_far}회, 끝에는 {in_all}회";
    fired_in_all(in_all) => "{in_all} in all", "모두 {in_all}회";
    waiting => "waiting", "대기 중";
    never_used => "never used", "쓰이지 않음";

    row_break => "Break", "끊김";
    breaks_here => "breaks here", "여기서 끊김";
    broken_at(finisher, position, lead_in) => "{finisher} at {position} has no {lead_in}", "{position}번째 {finisher}에 필요한 {lead_in} 없음";
    used_up(finisher, position) => "the {finisher} at {position} used the last one.", "{position}번째 {finisher}에서 다 썼습니다.";
    never_was => "there never was one.", "앞에 한 번도 없었습니다.";
    no_break => "This sequence does not break.", "이 기술 순서는 끊기지 않습니다.";
    no_later_break => "No later finisher would break.", "이 뒤로는 끊길 본 기술이 없습니다.";
    no_partner => "This skill has no partner.", "이 기술에는 짝이 없습니다.";

    row_fix => "Fix", "고치기";
    repair_offer(inserted, score, fix) => "Fewest lead-ins to insert: {inserted}, for a score of {score}. Press {fix}.", "사전 기술을 최소 {inserted}개 넣으면 {score}회 발동합니다. {fix}를 누르세요.";
    repaired(inserted, before, undo) => "Repaired with {inserted} inserted. It scored {before}; {undo} takes that back.", "{inserted}개를 넣어 고쳤습니다(전에는 {before}회). {undo} 키로 되돌립니다.";
    whole_sequence(count) => "Lead-ins waiting, over all {count} skills", "기술 {count}개 전체에서 대기 중인 사전 기술";

    legend_fired => "It fired, and scored.", "발동해서 1회로 셉니다.";
    legend_paired => "A lead-in that a finisher has used.", "본 기술과 연계된 사전 기술입니다.";
    legend_waiting => "A lead-in that waits.", "기다리는 사전 기술입니다.";
    legend_unused => "A lead-in that was never used.", "쓰이지 않은 사전 기술입니다.";
    legend_broken => "The break.", "끊긴 곳입니다.";
    legend_dead => "After the break, so it never fires.", "끊긴 뒤라서 발동하지 않습니다.";
}
