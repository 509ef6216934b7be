# What training/pools.py makes values from.
locales: >-
  en_GB en_GB en_US en_US en_IE en_IN en_NZ en_AU en_CA en_NG en_KE es_ES es_MX pt_BR pt_PT fr_FR de_DE
  it_IT nl_NL pl_PL sv_SE no_NO da_DK fi_FI tr_TR cs_CZ ro_RO hu_HU hr_HR id_ID vi_VN sw tw_GH zu_ZA
# Names that a reader could take for a month, a command or a thing.
plain_word_names: >-
  April May June August Will Bill Mark Grace Hope Faith Joy Rose Summer Autumn Dawn Sunday Friday Pat Sue
  Rob Frank Chase Hunter Page Price Young Long Small Brown Green White Day Knight Cook Baker Park Hall
  Church King Rich Art Guy Ray Don Max Miles Penny Sunny Skip Love Good Best French English West North
  Winter March Noon Paris Sydney Florence India Jordan Rice Lamb Olive Ginger Basil Booker Early Weeks Case
  No So Do An He Yu Oh
# From cultures whose Faker locale is not in Latin script.
other_names: >-
  Mohammed Fatima Aisha Omar Yusuf Layla Hassan Zainab Khalid Noor Al-Rashid El-Sayed Haddad Abdullah Farouk
  Reza Shirin Hosseini Dmitri Olga Svetlana Ivanov Petrenko Oksana Nikos Eleni Papadopoulos Avi Tamar Cohen
  Min-jun Ji-woo Seo-yeon Kim Choi Nguyen Tran Linh Somchai Tesfaye Abebe O'Brien O'Connor D'Souza
  McAllister
companions: >-
  wife husband partner friend mum dad sister brother son daughter girlfriend boyfriend colleague boss
ordinals: >-
  first | second | third | fourth | fifth | sixth | seventh | eighth | ninth | tenth | eleventh | twelfth |
  fifteenth | twentieth | twenty-first | twenty third | thirtieth
# Each character in braces is drawn afresh; pools.py says what it stands for.
shapes:
  date: >-
    today | tomorrow | tomorrow | tomorrow | tonight | tmrw | tomorow | the day after tomorrow | day after
    tomorrow | {W} | {W} | {W} | {W} | {w} | next {W} | next {W} | this {W} | this coming {W} | {W} next
    week | {W} this week | {W} week | a week on {W} | the {W} after next | next week {W} | {M} {o} | {M} {d}
    | {d} {M} | {d} {M} | {o} {M} | the {o} of {M} | {o} of {M} | {M} the {o} | {d} {m} | {m} {d} | {m} {o}
    | the {o} | the {o} | the {O} | the {O} of {M} | {W} the {o} | {W} {d} {M} | {W} {o} {M} | {W}, {M} {d}
    | {w} {d} {m} | {d} {M} {y} | {M} {d}, {y} | {d}/{k} | {k}/{d} | {D}/{K}/{y} | {y}-{K}-{D} | {d}.{k}.{y}
    | in {n} days | in {n} weeks | in a week | in a fortnight | {n} days from now | {n} days from tomorrow |
    a week today | a week from {W} | {n} weeks from today | the {o} of next month | the {o} of this month |
    this weekend | next weekend | the end of the month | the first {W} in {M} | the last {W} of {M} |
    Christmas Eve | New Year's Day | Valentine's Day
  past_date: >-
    yesterday | today | last {W} | {W} | the day before yesterday | {n} days ago | {n} weeks ago | a week
    ago | last night | {d} {M} | {M} {o} | the {o} | the {o} of {M} | {D}/{K}/{y} | {y}-{K}-{D} | {d} {m}
    {y} | {W} last week | last weekend
  birth_date: >-
    {d} {M} {b} | {M} {d}, {b} | {o} {M} {b} | {D}/{K}/{b} | {b}-{K}-{D} | the {o} of {M} {b} | {d}.{k}.{b}
    | {m} {d} {b}
  time: >-
    {h}{a} | {h}{a} | {h}{a} | {h} {a} | {h} {a} | {h}:{i} | {h}:{i} | {h}:{i}{a} | {h}:{i} {a} | {h}.{i} |
    {h}.{i}{a} | {H}:{i} | {H}:{i} | {H}.{i} | {H}h{i} | {h} | {h} | {N} | {N} {a} | {h} o'clock | {N}
    o'clock | half past {N} | half past {h} | half {N} | half {h} | quarter past {N} | quarter to {N} | a
    quarter to {h} | ten past {N} | twenty to {N} | five to {h} | {N} thirty | {N} fifteen | {N} forty-five
    | noon | midday | midnight | 12 noon | {h} in the {p} | {N} in the {p} | {h}:{i} in the {p} | half past
    {N} in the {p} | {h} at night | {h}ish | {h}-ish | {h}{i}{a} | {H}{i}
  reference: >-
    {L}{L}-{4} | {L}{4} | {L}{L}{L}{3} | {4} | {3}{3} | {4}{4} | {L}{L}{L}-{3}{3} | {X}{X}{X}{X}{X}{X} |
    {L}-{3} | {L}{L}{3}{3}{L} | {X}{X}{X}{X}-{X}{X}{X}{X} | {L}{L}{L}-{y}-{4} | {L}{L}_{4} | {3} |
    {L}{L}/{4} | {X}{X}{X}{X}{X}{X}{X}{X}
  money: >-
    ${c} | £{c} | €{c} | {c} dollars | {c} pounds | {c} euros | {c} quid | {c} bucks | {c} | {c} | ${c}.50 |
    £{c}.99 | {c}.{i} | {c} EUR | {c}€ | {T} pounds | {T} dollars | {N} hundred dollars | ${h},500 | {h}k |
    a hundred euros | {T}
  phone: >-
    07{3} {3}{3} | 07{3}{3}{3} | {3}-{3}-{4} | ({3}) {3}-{4} | +44 7{3} {3}{3} | 6{i} {3} {3} | 555-{4} |
    0{3} {3} {4} | 6{4}{4}
