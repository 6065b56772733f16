<?xml version="1.0" encoding="UTF-8"?>
<corpus>
<body>
<s id="s20">
<graph root="s20_508">
<terminals>
<t id="s20_1" word="Das" pos="ART"/>
<t id="s20_2" word="Unternehmen" pos="NN"/>
<t id="s20_3" word="," pos="$,"/>
<t id="s20_4" word="das" pos="PRELS"/>
<t id="s20_5" word="in" pos="APPR"/>
<t id="s20_6" word="Bremen" pos="NE"/>
<t id="s20_7" word="800" pos="CARD"/>
<t id="s20_8" word="Mitarbeiter" pos="NN"/>
<t id="s20_9" word="beschäftigt" pos="VVFIN"/>
<t id="s20_10" word="," pos="$,"/>
<t id="s20_11" word="will" pos="VMFIN"/>
<t id="s20_12" word="in" pos="APPR"/>
<t id="s20_13" word="Polen" pos="NE"/>
<t id="s20_14" word="eine" pos="ART"/>
<t id="s20_15" word="zweite" pos="ADJA"/>
<t id="s20_16" word="Fabrik" pos="NN"/>
<t id="s20_17" word="eröffnen" pos="VVINF"/>
<t id="s20_18" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s20_500" cat="PP"><edge idref="s20_5" label="AC"/><edge idref="s20_6" label="NK"/></nt>
<nt id="s20_501" cat="NP"><edge idref="s20_7" label="NK"/><edge idref="s20_8" label="NK"/></nt>
<nt id="s20_502" cat="S"><edge idref="s20_4" label="SB"/><edge idref="s20_500" label="MO"/><edge idref="s20_501" label="OA"/><edge idref="s20_9" label="HD"/></nt>
<nt id="s20_503" cat="NP"><edge idref="s20_1" label="NK"/><edge idref="s20_2" label="NK"/><edge idref="s20_502" label="RC"/></nt>
<nt id="s20_504" cat="PP"><edge idref="s20_12" label="AC"/><edge idref="s20_13" label="NK"/></nt>
<nt id="s20_505" cat="NP"><edge idref="s20_14" label="NK"/><edge idref="s20_15" label="NK"/><edge idref="s20_16" label="NK"/></nt>
<nt id="s20_506" cat="VP"><edge idref="s20_504" label="MO"/><edge idref="s20_505" label="OA"/><edge idref="s20_17" label="HD"/></nt>
<nt id="s20_507" cat="S"><edge idref="s20_503" label="SB"/><edge idref="s20_11" label="HD"/><edge idref="s20_506" label="OC"/></nt>
<nt id="s20_508" cat="VROOT"><edge idref="s20_507" label="--"/><edge idref="s20_3" label="--"/><edge idref="s20_10" label="--"/><edge idref="s20_18" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s21">
<graph root="s21_503">
<terminals>
<t id="s21_1" word="Heizen" pos="VVFIN"/>
<t id="s21_2" word="Sie" pos="PPER"/>
<t id="s21_3" word="den" pos="ART"/>
<t id="s21_4" word="Ofen" pos="NN"/>
<t id="s21_5" word="auf" pos="APPR"/>
<t id="s21_6" word="180" pos="CARD"/>
<t id="s21_7" word="Grad" pos="NN"/>
<t id="s21_8" word="vor" pos="PTKVZ"/>
<t id="s21_9" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s21_500" cat="NP"><edge idref="s21_3" label="NK"/><edge idref="s21_4" label="NK"/></nt>
<nt id="s21_501" cat="PP"><edge idref="s21_5" label="AC"/><edge idref="s21_6" label="NK"/><edge idref="s21_7" label="NK"/></nt>
<nt id="s21_502" cat="S"><edge idref="s21_1" label="HD"/><edge idref="s21_2" label="SB"/><edge idref="s21_500" label="OA"/><edge idref="s21_501" label="MO"/><edge idref="s21_8" label="SVP"/></nt>
<nt id="s21_503" cat="VROOT"><edge idref="s21_502" label="--"/><edge idref="s21_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s22">
<graph root="s22_502">
<terminals>
<t id="s22_1" word="Wer" pos="PWS"/>
<t id="s22_2" word="haftet" pos="VVFIN"/>
<t id="s22_3" word="für" pos="APPR"/>
<t id="s22_4" word="den" pos="ART"/>
<t id="s22_5" word="Schaden" pos="NN"/>
<t id="s22_6" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s22_500" cat="PP"><edge idref="s22_3" label="AC"/><edge idref="s22_4" label="NK"/><edge idref="s22_5" label="NK"/></nt>
<nt id="s22_501" cat="S"><edge idref="s22_1" label="SB"/><edge idref="s22_2" label="HD"/><edge idref="s22_500" label="OP"/></nt>
<nt id="s22_502" cat="VROOT"><edge idref="s22_501" label="--"/><edge idref="s22_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s23">
<graph root="s23_502">
<terminals>
<t id="s23_1" word="Die" pos="ART"/>
<t id="s23_2" word="Krankheitsursache" pos="NN"/>
<t id="s23_3" word="ist" pos="VAFIN"/>
<t id="s23_4" word="weiterhin" pos="ADV"/>
<t id="s23_5" word="unklar" pos="ADJD"/>
<t id="s23_6" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s23_500" cat="NP"><edge idref="s23_1" label="NK"/><edge idref="s23_2" label="NK"/></nt>
<nt id="s23_501" cat="S"><edge idref="s23_500" label="SB"/><edge idref="s23_3" label="HD"/><edge idref="s23_4" label="MO"/><edge idref="s23_5" label="PD"/></nt>
<nt id="s23_502" cat="VROOT"><edge idref="s23_501" label="--"/><edge idref="s23_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s24">
<graph root="s24_508">
<terminals>
<t id="s24_1" word="Die" pos="ART"/>
<t id="s24_2" word="Polizei" pos="NN"/>
<t id="s24_3" word="hat" pos="VAFIN"/>
<t id="s24_4" word="das" pos="ART"/>
<t id="s24_5" word="Gemälde" pos="NN"/>
<t id="s24_6" word="gefunden" pos="VVPP"/>
<t id="s24_7" word="," pos="$,"/>
<t id="s24_8" word="das" pos="PRELS"/>
<t id="s24_9" word="im" pos="APPRART"/>
<t id="s24_10" word="Mai" pos="NN"/>
<t id="s24_11" word="aus" pos="APPR"/>
<t id="s24_12" word="dem" pos="ART"/>
<t id="s24_13" word="Museum" pos="NN"/>
<t id="s24_14" word="gestohlen" pos="VVPP"/>
<t id="s24_15" word="wurde" pos="VAFIN"/>
<t id="s24_16" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s24_500" cat="NP"><edge idref="s24_1" label="NK"/><edge idref="s24_2" label="NK"/></nt>
<nt id="s24_501" cat="PP"><edge idref="s24_9" label="AC"/><edge idref="s24_10" label="NK"/></nt>
<nt id="s24_502" cat="PP"><edge idref="s24_11" label="AC"/><edge idref="s24_12" label="NK"/><edge idref="s24_13" label="NK"/></nt>
<nt id="s24_503" cat="VP"><edge idref="s24_501" label="MO"/><edge idref="s24_502" label="MO"/><edge idref="s24_14" label="HD"/></nt>
<nt id="s24_504" cat="S"><edge idref="s24_8" label="SB"/><edge idref="s24_503" label="OC"/><edge idref="s24_15" label="HD"/></nt>
<nt id="s24_505" cat="NP"><edge idref="s24_4" label="NK"/><edge idref="s24_5" label="NK"/><edge idref="s24_504" label="RC"/></nt>
<nt id="s24_506" cat="VP"><edge idref="s24_505" label="OA"/><edge idref="s24_6" label="HD"/></nt>
<nt id="s24_507" cat="S"><edge idref="s24_500" label="SB"/><edge idref="s24_3" label="HD"/><edge idref="s24_506" label="OC"/></nt>
<nt id="s24_508" cat="VROOT"><edge idref="s24_507" label="--"/><edge idref="s24_7" label="--"/><edge idref="s24_16" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s25">
<graph root="s25_509">
<terminals>
<t id="s25_1" word="Die" pos="ART"/>
<t id="s25_2" word="Spieler" pos="NN"/>
<t id="s25_3" word="waren" pos="VAFIN"/>
<t id="s25_4" word="müde" pos="ADJD"/>
<t id="s25_5" word="und" pos="KON"/>
<t id="s25_6" word="enttäuscht" pos="ADJD"/>
<t id="s25_7" word="," pos="$,"/>
<t id="s25_8" word="aber" pos="KON"/>
<t id="s25_9" word="die" pos="ART"/>
<t id="s25_10" word="Fans" pos="NN"/>
<t id="s25_11" word="sangen" pos="VVFIN"/>
<t id="s25_12" word="," pos="$,"/>
<t id="s25_13" word="bis" pos="KOUS"/>
<t id="s25_14" word="die" pos="ART"/>
<t id="s25_15" word="Lichter" pos="NN"/>
<t id="s25_16" word="im" pos="APPRART"/>
<t id="s25_17" word="Stadion" pos="NN"/>
<t id="s25_18" word="ausgingen" pos="VVFIN"/>
<t id="s25_19" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s25_500" cat="NP"><edge idref="s25_1" label="NK"/><edge idref="s25_2" label="NK"/></nt>
<nt id="s25_501" cat="CAP"><edge idref="s25_4" label="CJ"/><edge idref="s25_5" label="CD"/><edge idref="s25_6" label="CJ"/></nt>
<nt id="s25_502" cat="S"><edge idref="s25_500" label="SB"/><edge idref="s25_3" label="HD"/><edge idref="s25_501" label="PD"/></nt>
<nt id="s25_503" cat="NP"><edge idref="s25_9" label="NK"/><edge idref="s25_10" label="NK"/></nt>
<nt id="s25_504" cat="PP"><edge idref="s25_16" label="AC"/><edge idref="s25_17" label="NK"/></nt>
<nt id="s25_505" cat="NP"><edge idref="s25_14" label="NK"/><edge idref="s25_15" label="NK"/><edge idref="s25_504" label="MNR"/></nt>
<nt id="s25_506" cat="S"><edge idref="s25_13" label="CP"/><edge idref="s25_505" label="SB"/><edge idref="s25_18" label="HD"/></nt>
<nt id="s25_507" cat="S"><edge idref="s25_503" label="SB"/><edge idref="s25_11" label="HD"/><edge idref="s25_506" label="MO"/></nt>
<nt id="s25_508" cat="CS"><edge idref="s25_502" label="CJ"/><edge idref="s25_8" label="CD"/><edge idref="s25_507" label="CJ"/></nt>
<nt id="s25_509" cat="VROOT"><edge idref="s25_508" label="--"/><edge idref="s25_7" label="--"/><edge idref="s25_12" label="--"/><edge idref="s25_19" label="--"/></nt>
</nonterminals>
</graph>
</s>
</body>
</corpus>
