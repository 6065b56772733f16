<?xml version="1.0" encoding="UTF-8"?>
<corpus id="sample_de">
<body>
<s id="s1">
<graph root="s1_507">
<terminals>
<t id="s1_1" word="Das" pos="ART"/>
<t id="s1_2" word="Buch" pos="NN"/>
<t id="s1_3" word="," pos="$,"/>
<t id="s1_4" word="das" pos="PRELS"/>
<t id="s1_5" word="du" pos="PPER"/>
<t id="s1_6" word="mir" pos="PPER"/>
<t id="s1_7" word="zum" pos="APPRART"/>
<t id="s1_8" word="Geburtstag" pos="NN"/>
<t id="s1_9" word="geschenkt" pos="VVPP"/>
<t id="s1_10" word="hast" pos="VAFIN"/>
<t id="s1_11" word="," pos="$,"/>
<t id="s1_12" word="hat" pos="VAFIN"/>
<t id="s1_13" word="mir" pos="PPER"/>
<t id="s1_14" word="sehr" pos="ADV"/>
<t id="s1_15" word="gut" pos="ADJD"/>
<t id="s1_16" word="gefallen" pos="VVPP"/>
<t id="s1_17" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s1_500" cat="PP"><edge idref="s1_7" label="AC"/><edge idref="s1_8" label="NK"/></nt>
<nt id="s1_501" cat="VP"><edge idref="s1_6" label="DA"/><edge idref="s1_500" label="MO"/><edge idref="s1_9" label="HD"/></nt>
<nt id="s1_502" cat="S"><edge idref="s1_4" label="OA"/><edge idref="s1_5" label="SB"/><edge idref="s1_501" label="OC"/><edge idref="s1_10" label="HD"/></nt>
<nt id="s1_503" cat="NP"><edge idref="s1_1" label="NK"/><edge idref="s1_2" label="NK"/><edge idref="s1_502" label="RC"/></nt>
<nt id="s1_504" cat="AP"><edge idref="s1_14" label="MO"/><edge idref="s1_15" label="HD"/></nt>
<nt id="s1_505" cat="VP"><edge idref="s1_13" label="DA"/><edge idref="s1_504" label="MO"/><edge idref="s1_16" label="HD"/></nt>
<nt id="s1_506" cat="S"><edge idref="s1_503" label="SB"/><edge idref="s1_12" label="HD"/><edge idref="s1_505" label="OC"/></nt>
<nt id="s1_507" cat="VROOT"><edge idref="s1_506" label="--"/><edge idref="s1_3" label="--"/><edge idref="s1_11" label="--"/><edge idref="s1_17" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s2">
<graph root="s2_508">
<terminals>
<t id="s2_1" word="Als" pos="KOUS"/>
<t id="s2_2" word="wir" pos="PPER"/>
<t id="s2_3" word="Kinder" pos="NN"/>
<t id="s2_4" word="waren" pos="VAFIN"/>
<t id="s2_5" word="," pos="$,"/>
<t id="s2_6" word="verbrachten" pos="VVFIN"/>
<t id="s2_7" word="wir" pos="PPER"/>
<t id="s2_8" word="jeden" pos="PIAT"/>
<t id="s2_9" word="Sommer" pos="NN"/>
<t id="s2_10" word="in" pos="APPR"/>
<t id="s2_11" word="einem" pos="ART"/>
<t id="s2_12" word="kleinen" pos="ADJA"/>
<t id="s2_13" word="Haus" pos="NN"/>
<t id="s2_14" word="am" pos="APPRART"/>
<t id="s2_15" word="Meer" pos="NN"/>
<t id="s2_16" word="," pos="$,"/>
<t id="s2_17" word="das" pos="PRELS"/>
<t id="s2_18" word="unser" pos="PPOSAT"/>
<t id="s2_19" word="Großvater" pos="NN"/>
<t id="s2_20" word="selbst" pos="ADV"/>
<t id="s2_21" word="gebaut" pos="VVPP"/>
<t id="s2_22" word="hatte" pos="VAFIN"/>
<t id="s2_23" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s2_500" cat="S"><edge idref="s2_1" label="CP"/><edge idref="s2_2" label="SB"/><edge idref="s2_3" label="PD"/><edge idref="s2_4" label="HD"/></nt>
<nt id="s2_501" cat="NP"><edge idref="s2_8" label="NK"/><edge idref="s2_9" label="NK"/></nt>
<nt id="s2_502" cat="PP"><edge idref="s2_14" label="AC"/><edge idref="s2_15" label="NK"/></nt>
<nt id="s2_503" cat="VP"><edge idref="s2_17" label="OA"/><edge idref="s2_20" label="MO"/><edge idref="s2_21" label="HD"/></nt>
<nt id="s2_504" cat="NP"><edge idref="s2_18" label="NK"/><edge idref="s2_19" label="NK"/></nt>
<nt id="s2_505" cat="S"><edge idref="s2_503" label="OC"/><edge idref="s2_504" label="SB"/><edge idref="s2_22" label="HD"/></nt>
<nt id="s2_506" cat="PP"><edge idref="s2_10" label="AC"/><edge idref="s2_11" label="NK"/><edge idref="s2_12" label="NK"/><edge idref="s2_13" label="NK"/><edge idref="s2_502" label="MNR"/><edge idref="s2_505" label="RC"/></nt>
<nt id="s2_507" cat="S"><edge idref="s2_500" label="MO"/><edge idref="s2_6" label="HD"/><edge idref="s2_7" label="SB"/><edge idref="s2_501" label="OA"/><edge idref="s2_506" label="MO"/></nt>
<nt id="s2_508" cat="VROOT"><edge idref="s2_507" label="--"/><edge idref="s2_5" label="--"/><edge idref="s2_16" label="--"/><edge idref="s2_23" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s3">
<graph root="s3_505">
<terminals>
<t id="s3_1" word="Wir" pos="PPER"/>
<t id="s3_2" word="verpassten" pos="VVFIN"/>
<t id="s3_3" word="den" pos="ART"/>
<t id="s3_4" word="letzten" pos="ADJA"/>
<t id="s3_5" word="Bus" pos="NN"/>
<t id="s3_6" word="," pos="$,"/>
<t id="s3_7" word="weil" pos="KOUS"/>
<t id="s3_8" word="unser" pos="PPOSAT"/>
<t id="s3_9" word="Flug" pos="NN"/>
<t id="s3_10" word="zwei" pos="CARD"/>
<t id="s3_11" word="Stunden" pos="NN"/>
<t id="s3_12" word="Verspätung" pos="NN"/>
<t id="s3_13" word="hatte" pos="VAFIN"/>
<t id="s3_14" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s3_500" cat="NP"><edge idref="s3_3" label="NK"/><edge idref="s3_4" label="NK"/><edge idref="s3_5" label="NK"/></nt>
<nt id="s3_501" cat="NP"><edge idref="s3_8" label="NK"/><edge idref="s3_9" label="NK"/></nt>
<nt id="s3_502" cat="NP"><edge idref="s3_10" label="NK"/><edge idref="s3_11" label="NK"/><edge idref="s3_12" label="NK"/></nt>
<nt id="s3_503" cat="S"><edge idref="s3_7" label="CP"/><edge idref="s3_501" label="SB"/><edge idref="s3_502" label="OA"/><edge idref="s3_13" label="HD"/></nt>
<nt id="s3_504" cat="S"><edge idref="s3_1" label="SB"/><edge idref="s3_2" label="HD"/><edge idref="s3_500" label="OA"/><edge idref="s3_503" label="MO"/></nt>
<nt id="s3_505" cat="VROOT"><edge idref="s3_504" label="--"/><edge idref="s3_6" label="--"/><edge idref="s3_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s4">
<graph root="s4_505">
<terminals>
<t id="s4_1" word="Niemand" pos="PIS"/>
<t id="s4_2" word="weiß" pos="VVFIN"/>
<t id="s4_3" word="genau" pos="ADJD"/>
<t id="s4_4" word="," pos="$,"/>
<t id="s4_5" word="wie" pos="PWAV"/>
<t id="s4_6" word="diese" pos="PDAT"/>
<t id="s4_7" word="Vögel" pos="NN"/>
<t id="s4_8" word="in" pos="APPR"/>
<t id="s4_9" word="der" pos="ART"/>
<t id="s4_10" word="Nacht" pos="NN"/>
<t id="s4_11" word="ihren" pos="PPOSAT"/>
<t id="s4_12" word="Weg" pos="NN"/>
<t id="s4_13" word="finden" pos="VVFIN"/>
<t id="s4_14" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s4_500" cat="NP"><edge idref="s4_6" label="NK"/><edge idref="s4_7" label="NK"/></nt>
<nt id="s4_501" cat="PP"><edge idref="s4_8" label="AC"/><edge idref="s4_9" label="NK"/><edge idref="s4_10" label="NK"/></nt>
<nt id="s4_502" cat="NP"><edge idref="s4_11" label="NK"/><edge idref="s4_12" label="NK"/></nt>
<nt id="s4_503" cat="S"><edge idref="s4_5" label="MO"/><edge idref="s4_500" label="SB"/><edge idref="s4_501" label="MO"/><edge idref="s4_502" label="OA"/><edge idref="s4_13" label="HD"/></nt>
<nt id="s4_504" cat="S"><edge idref="s4_1" label="SB"/><edge idref="s4_2" label="HD"/><edge idref="s4_3" label="MO"/><edge idref="s4_503" label="OC"/></nt>
<nt id="s4_505" cat="VROOT"><edge idref="s4_504" label="--"/><edge idref="s4_4" label="--"/><edge idref="s4_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s5">
<graph root="s5_502">
<terminals>
<t id="s5_1" word="Ich" pos="PPER"/>
<t id="s5_2" word="rufe" pos="VVFIN"/>
<t id="s5_3" word="dich" pos="PPER"/>
<t id="s5_4" word="morgen" pos="ADV"/>
<t id="s5_5" word="Abend" pos="NN"/>
<t id="s5_6" word="an" pos="PTKVZ"/>
<t id="s5_7" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s5_500" cat="NP"><edge idref="s5_4" label="MO"/><edge idref="s5_5" label="NK"/></nt>
<nt id="s5_501" cat="S"><edge idref="s5_1" label="SB"/><edge idref="s5_2" label="HD"/><edge idref="s5_3" label="OA"/><edge idref="s5_500" label="MO"/><edge idref="s5_6" label="SVP"/></nt>
<nt id="s5_502" cat="VROOT"><edge idref="s5_501" label="--"/><edge idref="s5_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s6">
<graph root="s6_504">
<terminals>
<t id="s6_1" word="Den" pos="ART"/>
<t id="s6_2" word="Fisch" pos="NN"/>
<t id="s6_3" word="mit" pos="APPR"/>
<t id="s6_4" word="Salz" pos="NN"/>
<t id="s6_5" word="und" pos="KON"/>
<t id="s6_6" word="Zitronensaft" pos="NN"/>
<t id="s6_7" word="abschmecken" pos="VVINF"/>
<t id="s6_8" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s6_500" cat="NP"><edge idref="s6_1" label="NK"/><edge idref="s6_2" label="NK"/></nt>
<nt id="s6_501" cat="CNP"><edge idref="s6_4" label="CJ"/><edge idref="s6_5" label="CD"/><edge idref="s6_6" label="CJ"/></nt>
<nt id="s6_502" cat="PP"><edge idref="s6_3" label="AC"/><edge idref="s6_501" label="NK"/></nt>
<nt id="s6_503" cat="VP"><edge idref="s6_500" label="OA"/><edge idref="s6_502" label="MO"/><edge idref="s6_7" label="HD"/></nt>
<nt id="s6_504" cat="VROOT"><edge idref="s6_503" label="--"/><edge idref="s6_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s7">
<graph root="s7_505">
<terminals>
<t id="s7_1" word="Der" pos="ART"/>
<t id="s7_2" word="Stadtrat" pos="NN"/>
<t id="s7_3" word="genehmigte" pos="VVFIN"/>
<t id="s7_4" word="am" pos="APPRART"/>
<t id="s7_5" word="Montag" pos="NN"/>
<t id="s7_6" word="den" pos="ART"/>
<t id="s7_7" word="Bau" pos="NN"/>
<t id="s7_8" word="einer" pos="ART"/>
<t id="s7_9" word="neuen" pos="ADJA"/>
<t id="s7_10" word="Brücke" pos="NN"/>
<t id="s7_11" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s7_500" cat="NP"><edge idref="s7_1" label="NK"/><edge idref="s7_2" label="NK"/></nt>
<nt id="s7_501" cat="PP"><edge idref="s7_4" label="AC"/><edge idref="s7_5" label="NK"/></nt>
<nt id="s7_502" cat="NP"><edge idref="s7_8" label="NK"/><edge idref="s7_9" label="NK"/><edge idref="s7_10" label="NK"/></nt>
<nt id="s7_503" cat="NP"><edge idref="s7_6" label="NK"/><edge idref="s7_7" label="NK"/><edge idref="s7_502" label="AG"/></nt>
<nt id="s7_504" cat="S"><edge idref="s7_500" label="SB"/><edge idref="s7_3" label="HD"/><edge idref="s7_501" label="MO"/><edge idref="s7_503" label="OA"/></nt>
<nt id="s7_505" cat="VROOT"><edge idref="s7_504" label="--"/><edge idref="s7_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s8">
<graph root="s8_506">
<terminals>
<t id="s8_1" word="Meine" pos="PPOSAT"/>
<t id="s8_2" word="Schwester" pos="NN"/>
<t id="s8_3" word="wohnt" pos="VVFIN"/>
<t id="s8_4" word="in" pos="APPR"/>
<t id="s8_5" word="Wien" pos="NE"/>
<t id="s8_6" word="," pos="$,"/>
<t id="s8_7" word="aber" pos="KON"/>
<t id="s8_8" word="sie" pos="PPER"/>
<t id="s8_9" word="besucht" pos="VVFIN"/>
<t id="s8_10" word="uns" pos="PPER"/>
<t id="s8_11" word="sehr" pos="ADV"/>
<t id="s8_12" word="oft" pos="ADV"/>
<t id="s8_13" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s8_500" cat="NP"><edge idref="s8_1" label="NK"/><edge idref="s8_2" label="NK"/></nt>
<nt id="s8_501" cat="PP"><edge idref="s8_4" label="AC"/><edge idref="s8_5" label="NK"/></nt>
<nt id="s8_502" cat="S"><edge idref="s8_500" label="SB"/><edge idref="s8_3" label="HD"/><edge idref="s8_501" label="MO"/></nt>
<nt id="s8_503" cat="AVP"><edge idref="s8_11" label="MO"/><edge idref="s8_12" label="HD"/></nt>
<nt id="s8_504" cat="S"><edge idref="s8_8" label="SB"/><edge idref="s8_9" label="HD"/><edge idref="s8_10" label="OA"/><edge idref="s8_503" label="MO"/></nt>
<nt id="s8_505" cat="CS"><edge idref="s8_502" label="CJ"/><edge idref="s8_7" label="CD"/><edge idref="s8_504" label="CJ"/></nt>
<nt id="s8_506" cat="VROOT"><edge idref="s8_505" label="--"/><edge idref="s8_6" label="--"/><edge idref="s8_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s9">
<graph root="s9_502">
<terminals>
<t id="s9_1" word="Wer" pos="PWS"/>
<t id="s9_2" word="schoss" pos="VVFIN"/>
<t id="s9_3" word="das" pos="ART"/>
<t id="s9_4" word="erste" pos="ADJA"/>
<t id="s9_5" word="Tor" pos="NN"/>
<t id="s9_6" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s9_500" cat="NP"><edge idref="s9_3" label="NK"/><edge idref="s9_4" label="NK"/><edge idref="s9_5" label="NK"/></nt>
<nt id="s9_501" cat="S"><edge idref="s9_1" label="SB"/><edge idref="s9_2" label="HD"/><edge idref="s9_500" label="OA"/></nt>
<nt id="s9_502" cat="VROOT"><edge idref="s9_501" label="--"/><edge idref="s9_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s10">
<graph root="s10_505">
<terminals>
<t id="s10_1" word="Für" pos="APPR"/>
<t id="s10_2" word="diesen" pos="PDAT"/>
<t id="s10_3" word="Kuchen" pos="NN"/>
<t id="s10_4" word="braucht" pos="VVFIN"/>
<t id="s10_5" word="man" pos="PIS"/>
<t id="s10_6" word="Mehl" pos="NN"/>
<t id="s10_7" word="," pos="$,"/>
<t id="s10_8" word="Zucker" pos="NN"/>
<t id="s10_9" word="," pos="$,"/>
<t id="s10_10" word="drei" pos="CARD"/>
<t id="s10_11" word="Eier" pos="NN"/>
<t id="s10_12" word="und" pos="KON"/>
<t id="s10_13" word="etwas" pos="PIAT"/>
<t id="s10_14" word="Milch" pos="NN"/>
<t id="s10_15" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s10_500" cat="PP"><edge idref="s10_1" label="AC"/><edge idref="s10_2" label="NK"/><edge idref="s10_3" label="NK"/></nt>
<nt id="s10_501" cat="NP"><edge idref="s10_10" label="NK"/><edge idref="s10_11" label="NK"/></nt>
<nt id="s10_502" cat="NP"><edge idref="s10_13" label="NK"/><edge idref="s10_14" label="NK"/></nt>
<nt id="s10_503" cat="CNP"><edge idref="s10_6" label="CJ"/><edge idref="s10_8" label="CJ"/><edge idref="s10_501" label="CJ"/><edge idref="s10_12" label="CD"/><edge idref="s10_502" label="CJ"/></nt>
<nt id="s10_504" cat="S"><edge idref="s10_500" label="MO"/><edge idref="s10_4" label="HD"/><edge idref="s10_5" label="SB"/><edge idref="s10_503" label="OA"/></nt>
<nt id="s10_505" cat="VROOT"><edge idref="s10_504" label="--"/><edge idref="s10_7" label="--"/><edge idref="s10_9" label="--"/><edge idref="s10_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s11">
<graph root="s11_504">
<terminals>
<t id="s11_1" word="Im" pos="APPRART"/>
<t id="s11_2" word="März" pos="NN"/>
<t id="s11_3" word="stiegen" pos="VVFIN"/>
<t id="s11_4" word="die" pos="ART"/>
<t id="s11_5" word="Preise" pos="NN"/>
<t id="s11_6" word="um" pos="APPR"/>
<t id="s11_7" word="vier" pos="CARD"/>
<t id="s11_8" word="Prozent" pos="NN"/>
<t id="s11_9" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s11_500" cat="PP"><edge idref="s11_1" label="AC"/><edge idref="s11_2" label="NK"/></nt>
<nt id="s11_501" cat="NP"><edge idref="s11_4" label="NK"/><edge idref="s11_5" label="NK"/></nt>
<nt id="s11_502" cat="PP"><edge idref="s11_6" label="AC"/><edge idref="s11_7" label="NK"/><edge idref="s11_8" label="NK"/></nt>
<nt id="s11_503" cat="S"><edge idref="s11_500" label="MO"/><edge idref="s11_3" label="HD"/><edge idref="s11_501" label="SB"/><edge idref="s11_502" label="MO"/></nt>
<nt id="s11_504" cat="VROOT"><edge idref="s11_503" label="--"/><edge idref="s11_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s12">
<graph root="s12_505">
<terminals>
<t id="s12_1" word="Die" pos="ART"/>
<t id="s12_2" word="Proben" pos="NN"/>
<t id="s12_3" word="wurden" pos="VAFIN"/>
<t id="s12_4" word="getrocknet" pos="VVPP"/>
<t id="s12_5" word="und" pos="KON"/>
<t id="s12_6" word="dann" pos="ADV"/>
<t id="s12_7" word="unter" pos="APPR"/>
<t id="s12_8" word="dem" pos="ART"/>
<t id="s12_9" word="Mikroskop" pos="NN"/>
<t id="s12_10" word="untersucht" pos="VVPP"/>
<t id="s12_11" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s12_500" cat="NP"><edge idref="s12_1" label="NK"/><edge idref="s12_2" label="NK"/></nt>
<nt id="s12_501" cat="PP"><edge idref="s12_7" label="AC"/><edge idref="s12_8" label="NK"/><edge idref="s12_9" label="NK"/></nt>
<nt id="s12_502" cat="VP"><edge idref="s12_6" label="MO"/><edge idref="s12_501" label="MO"/><edge idref="s12_10" label="HD"/></nt>
<nt id="s12_503" cat="CVP"><edge idref="s12_4" label="CJ"/><edge idref="s12_5" label="CD"/><edge idref="s12_502" label="CJ"/></nt>
<nt id="s12_504" cat="S"><edge idref="s12_500" label="SB"/><edge idref="s12_3" label="HD"/><edge idref="s12_503" label="OC"/></nt>
<nt id="s12_505" cat="VROOT"><edge idref="s12_504" label="--"/><edge idref="s12_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s13">
<graph root="s13_508">
<terminals>
<t id="s13_1" word="Das" pos="ART"/>
<t id="s13_2" word="Licht" pos="NN"/>
<t id="s13_3" word="dieses" pos="PDAT"/>
<t id="s13_4" word="Sterns" pos="NN"/>
<t id="s13_5" word="braucht" pos="VVFIN"/>
<t id="s13_6" word="fast" pos="ADV"/>
<t id="s13_7" word="600" pos="CARD"/>
<t id="s13_8" word="Jahre" pos="NN"/>
<t id="s13_9" word="," pos="$,"/>
<t id="s13_10" word="um" pos="KOUI"/>
<t id="s13_11" word="die" pos="ART"/>
<t id="s13_12" word="Erde" pos="NN"/>
<t id="s13_13" word="zu" pos="PTKZU"/>
<t id="s13_14" word="erreichen" pos="VVINF"/>
<t id="s13_15" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s13_500" cat="NP"><edge idref="s13_3" label="NK"/><edge idref="s13_4" label="NK"/></nt>
<nt id="s13_501" cat="NP"><edge idref="s13_1" label="NK"/><edge idref="s13_2" label="NK"/><edge idref="s13_500" label="AG"/></nt>
<nt id="s13_502" cat="AP"><edge idref="s13_6" label="MO"/><edge idref="s13_7" label="HD"/></nt>
<nt id="s13_503" cat="NP"><edge idref="s13_502" label="NK"/><edge idref="s13_8" label="NK"/></nt>
<nt id="s13_504" cat="NP"><edge idref="s13_11" label="NK"/><edge idref="s13_12" label="NK"/></nt>
<nt id="s13_505" cat="VZ"><edge idref="s13_13" label="PM"/><edge idref="s13_14" label="HD"/></nt>
<nt id="s13_506" cat="VP"><edge idref="s13_10" label="CP"/><edge idref="s13_504" label="OA"/><edge idref="s13_505" label="HD"/></nt>
<nt id="s13_507" cat="S"><edge idref="s13_501" label="SB"/><edge idref="s13_5" label="HD"/><edge idref="s13_503" label="OA"/><edge idref="s13_506" label="MO"/></nt>
<nt id="s13_508" cat="VROOT"><edge idref="s13_507" label="--"/><edge idref="s13_9" label="--"/><edge idref="s13_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s14">
<graph root="s14_506">
<terminals>
<t id="s14_1" word="Unser" pos="PPOSAT"/>
<t id="s14_2" word="Hotel" pos="NN"/>
<t id="s14_3" word="liegt" pos="VVFIN"/>
<t id="s14_4" word="zwischen" pos="APPR"/>
<t id="s14_5" word="der" pos="ART"/>
<t id="s14_6" word="Altstadt" pos="NN"/>
<t id="s14_7" word="und" pos="KON"/>
<t id="s14_8" word="dem" pos="ART"/>
<t id="s14_9" word="Fluss" pos="NN"/>
<t id="s14_10" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s14_500" cat="NP"><edge idref="s14_1" label="NK"/><edge idref="s14_2" label="NK"/></nt>
<nt id="s14_501" cat="NP"><edge idref="s14_5" label="NK"/><edge idref="s14_6" label="NK"/></nt>
<nt id="s14_502" cat="NP"><edge idref="s14_8" label="NK"/><edge idref="s14_9" label="NK"/></nt>
<nt id="s14_503" cat="CNP"><edge idref="s14_501" label="CJ"/><edge idref="s14_7" label="CD"/><edge idref="s14_502" label="CJ"/></nt>
<nt id="s14_504" cat="PP"><edge idref="s14_4" label="AC"/><edge idref="s14_503" label="NK"/></nt>
<nt id="s14_505" cat="S"><edge idref="s14_500" label="SB"/><edge idref="s14_3" label="HD"/><edge idref="s14_504" label="MO"/></nt>
<nt id="s14_506" cat="VROOT"><edge idref="s14_505" label="--"/><edge idref="s14_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s15">
<graph root="s15_505">
<terminals>
<t id="s15_1" word="Die" pos="ART"/>
<t id="s15_2" word="Ergebnisse" pos="NN"/>
<t id="s15_3" word="des" pos="ART"/>
<t id="s15_4" word="zweiten" pos="ADJA"/>
<t id="s15_5" word="Versuchs" pos="NN"/>
<t id="s15_6" word="waren" pos="VAFIN"/>
<t id="s15_7" word="viel" pos="ADV"/>
<t id="s15_8" word="besser" pos="ADJD"/>
<t id="s15_9" word="als" pos="KOKOM"/>
<t id="s15_10" word="erwartet" pos="VVPP"/>
<t id="s15_11" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s15_500" cat="NP"><edge idref="s15_3" label="NK"/><edge idref="s15_4" label="NK"/><edge idref="s15_5" label="NK"/></nt>
<nt id="s15_501" cat="NP"><edge idref="s15_1" label="NK"/><edge idref="s15_2" label="NK"/><edge idref="s15_500" label="AG"/></nt>
<nt id="s15_502" cat="VP"><edge idref="s15_9" label="CM"/><edge idref="s15_10" label="HD"/></nt>
<nt id="s15_503" cat="AP"><edge idref="s15_7" label="MO"/><edge idref="s15_8" label="HD"/><edge idref="s15_502" label="CC"/></nt>
<nt id="s15_504" cat="S"><edge idref="s15_501" label="SB"/><edge idref="s15_6" label="HD"/><edge idref="s15_503" label="PD"/></nt>
<nt id="s15_505" cat="VROOT"><edge idref="s15_504" label="--"/><edge idref="s15_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s16">
<graph root="s16_505">
<terminals>
<t id="s16_1" word="Dieser" pos="PDAT"/>
<t id="s16_2" word="Vertrag" pos="NN"/>
<t id="s16_3" word="kann" pos="VMFIN"/>
<t id="s16_4" word="von" pos="APPR"/>
<t id="s16_5" word="beiden" pos="PIAT"/>
<t id="s16_6" word="Parteien" pos="NN"/>
<t id="s16_7" word="schriftlich" pos="ADJD"/>
<t id="s16_8" word="gekündigt" pos="VVPP"/>
<t id="s16_9" word="werden" pos="VAINF"/>
<t id="s16_10" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s16_500" cat="NP"><edge idref="s16_1" label="NK"/><edge idref="s16_2" label="NK"/></nt>
<nt id="s16_501" cat="PP"><edge idref="s16_4" label="AC"/><edge idref="s16_5" label="NK"/><edge idref="s16_6" label="NK"/></nt>
<nt id="s16_502" cat="VP"><edge idref="s16_501" label="SBP"/><edge idref="s16_7" label="MO"/><edge idref="s16_8" label="HD"/></nt>
<nt id="s16_503" cat="VP"><edge idref="s16_502" label="OC"/><edge idref="s16_9" label="HD"/></nt>
<nt id="s16_504" cat="S"><edge idref="s16_500" label="SB"/><edge idref="s16_3" label="HD"/><edge idref="s16_503" label="OC"/></nt>
<nt id="s16_505" cat="VROOT"><edge idref="s16_504" label="--"/><edge idref="s16_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s17">
<graph root="s17_503">
<terminals>
<t id="s17_1" word="Die" pos="ART"/>
<t id="s17_2" word="Gespräche" pos="NN"/>
<t id="s17_3" word="endeten" pos="VVFIN"/>
<t id="s17_4" word="ohne" pos="APPR"/>
<t id="s17_5" word="Ergebnis" pos="NN"/>
<t id="s17_6" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s17_500" cat="NP"><edge idref="s17_1" label="NK"/><edge idref="s17_2" label="NK"/></nt>
<nt id="s17_501" cat="PP"><edge idref="s17_4" label="AC"/><edge idref="s17_5" label="NK"/></nt>
<nt id="s17_502" cat="S"><edge idref="s17_500" label="SB"/><edge idref="s17_3" label="HD"/><edge idref="s17_501" label="MO"/></nt>
<nt id="s17_503" cat="VROOT"><edge idref="s17_502" label="--"/><edge idref="s17_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s18">
<graph root="s18_505">
<terminals>
<t id="s18_1" word="Das" pos="ART"/>
<t id="s18_2" word="Rezept" pos="NN"/>
<t id="s18_3" word="für" pos="APPR"/>
<t id="s18_4" word="ihren" pos="PPOSAT"/>
<t id="s18_5" word="Apfelkuchen" pos="NN"/>
<t id="s18_6" word="hat" pos="VAFIN"/>
<t id="s18_7" word="meine" pos="PPOSAT"/>
<t id="s18_8" word="Großmutter" pos="NN"/>
<t id="s18_9" word="nie" pos="ADV"/>
<t id="s18_10" word="aufgeschrieben" pos="VVPP"/>
<t id="s18_11" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s18_500" cat="PP"><edge idref="s18_3" label="AC"/><edge idref="s18_4" label="NK"/><edge idref="s18_5" label="NK"/></nt>
<nt id="s18_501" cat="NP"><edge idref="s18_1" label="NK"/><edge idref="s18_2" label="NK"/><edge idref="s18_500" label="MNR"/></nt>
<nt id="s18_502" cat="VP"><edge idref="s18_501" label="OA"/><edge idref="s18_9" label="MO"/><edge idref="s18_10" label="HD"/></nt>
<nt id="s18_503" cat="NP"><edge idref="s18_7" label="NK"/><edge idref="s18_8" label="NK"/></nt>
<nt id="s18_504" cat="S"><edge idref="s18_502" label="OC"/><edge idref="s18_6" label="HD"/><edge idref="s18_503" label="SB"/></nt>
<nt id="s18_505" cat="VROOT"><edge idref="s18_504" label="--"/><edge idref="s18_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s19">
<graph root="s19_505">
<terminals>
<t id="s19_1" word="Nach" pos="APPR"/>
<t id="s19_2" word="der" pos="ART"/>
<t id="s19_3" word="Wahl" pos="NN"/>
<t id="s19_4" word="haben" pos="VAFIN"/>
<t id="s19_5" word="sich" pos="PRF"/>
<t id="s19_6" word="die" pos="ART"/>
<t id="s19_7" word="beiden" pos="PIAT"/>
<t id="s19_8" word="Parteien" pos="NN"/>
<t id="s19_9" word="auf" pos="APPR"/>
<t id="s19_10" word="einen" pos="ART"/>
<t id="s19_11" word="neuen" pos="ADJA"/>
<t id="s19_12" word="Haushalt" pos="NN"/>
<t id="s19_13" word="geeinigt" pos="VVPP"/>
<t id="s19_14" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s19_500" cat="PP"><edge idref="s19_1" label="AC"/><edge idref="s19_2" label="NK"/><edge idref="s19_3" label="NK"/></nt>
<nt id="s19_501" cat="PP"><edge idref="s19_9" label="AC"/><edge idref="s19_10" label="NK"/><edge idref="s19_11" label="NK"/><edge idref="s19_12" label="NK"/></nt>
<nt id="s19_502" cat="VP"><edge idref="s19_500" label="MO"/><edge idref="s19_5" label="OA"/><edge idref="s19_501" label="OP"/><edge idref="s19_13" label="HD"/></nt>
<nt id="s19_503" cat="NP"><edge idref="s19_6" label="NK"/><edge idref="s19_7" label="NK"/><edge idref="s19_8" label="NK"/></nt>
<nt id="s19_504" cat="S"><edge idref="s19_502" label="OC"/><edge idref="s19_4" label="HD"/><edge idref="s19_503" label="SB"/></nt>
<nt id="s19_505" cat="VROOT"><edge idref="s19_504" label="--"/><edge idref="s19_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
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
<s id="s26">
<graph root="s26_505">
<terminals>
<t id="s26_1" word="Der" pos="ART"/>
<t id="s26_2" word="Zug" pos="NN"/>
<t id="s26_3" word="nach" pos="APPR"/>
<t id="s26_4" word="München" pos="NE"/>
<t id="s26_5" word="fährt" pos="VVFIN"/>
<t id="s26_6" word="um" pos="APPR"/>
<t id="s26_7" word="neun" pos="CARD"/>
<t id="s26_8" word="Uhr" pos="NN"/>
<t id="s26_9" word="von" pos="APPR"/>
<t id="s26_10" word="Gleis" pos="NN"/>
<t id="s26_11" word="12" pos="CARD"/>
<t id="s26_12" word="ab" pos="PTKVZ"/>
<t id="s26_13" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s26_500" cat="PP"><edge idref="s26_3" label="AC"/><edge idref="s26_4" label="NK"/></nt>
<nt id="s26_501" cat="NP"><edge idref="s26_1" label="NK"/><edge idref="s26_2" label="NK"/><edge idref="s26_500" label="MNR"/></nt>
<nt id="s26_502" cat="PP"><edge idref="s26_6" label="AC"/><edge idref="s26_7" label="NK"/><edge idref="s26_8" label="NK"/></nt>
<nt id="s26_503" cat="PP"><edge idref="s26_9" label="AC"/><edge idref="s26_10" label="NK"/><edge idref="s26_11" label="NK"/></nt>
<nt id="s26_504" cat="S"><edge idref="s26_501" label="SB"/><edge idref="s26_5" label="HD"/><edge idref="s26_502" label="MO"/><edge idref="s26_503" label="MO"/><edge idref="s26_12" label="SVP"/></nt>
<nt id="s26_505" cat="VROOT"><edge idref="s26_504" label="--"/><edge idref="s26_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s27">
<graph root="s27_502">
<terminals>
<t id="s27_1" word="Wann" pos="PWAV"/>
<t id="s27_2" word="stehst" pos="VVFIN"/>
<t id="s27_3" word="du" pos="PPER"/>
<t id="s27_4" word="am" pos="APPRART"/>
<t id="s27_5" word="Sonntag" pos="NN"/>
<t id="s27_6" word="auf" pos="PTKVZ"/>
<t id="s27_7" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s27_500" cat="PP"><edge idref="s27_4" label="AC"/><edge idref="s27_5" label="NK"/></nt>
<nt id="s27_501" cat="S"><edge idref="s27_1" label="MO"/><edge idref="s27_2" label="HD"/><edge idref="s27_3" label="SB"/><edge idref="s27_500" label="MO"/><edge idref="s27_6" label="SVP"/></nt>
<nt id="s27_502" cat="VROOT"><edge idref="s27_501" label="--"/><edge idref="s27_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s28">
<graph root="s28_504">
<terminals>
<t id="s28_1" word="Wo" pos="PWAV"/>
<t id="s28_2" word="kann" pos="VMFIN"/>
<t id="s28_3" word="ich" pos="PPER"/>
<t id="s28_4" word="eine" pos="ART"/>
<t id="s28_5" word="Fahrkarte" pos="NN"/>
<t id="s28_6" word="für" pos="APPR"/>
<t id="s28_7" word="die" pos="ART"/>
<t id="s28_8" word="Fähre" pos="NN"/>
<t id="s28_9" word="kaufen" pos="VVINF"/>
<t id="s28_10" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s28_500" cat="PP"><edge idref="s28_6" label="AC"/><edge idref="s28_7" label="NK"/><edge idref="s28_8" label="NK"/></nt>
<nt id="s28_501" cat="NP"><edge idref="s28_4" label="NK"/><edge idref="s28_5" label="NK"/><edge idref="s28_500" label="MNR"/></nt>
<nt id="s28_502" cat="VP"><edge idref="s28_1" label="MO"/><edge idref="s28_501" label="OA"/><edge idref="s28_9" label="HD"/></nt>
<nt id="s28_503" cat="S"><edge idref="s28_502" label="OC"/><edge idref="s28_2" label="HD"/><edge idref="s28_3" label="SB"/></nt>
<nt id="s28_504" cat="VROOT"><edge idref="s28_503" label="--"/><edge idref="s28_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s29">
<graph root="s29_509">
<terminals>
<t id="s29_1" word="Lena" pos="NE"/>
<t id="s29_2" word="Hartwig" pos="NE"/>
<t id="s29_3" word="," pos="$,"/>
<t id="s29_4" word="die" pos="PRELS"/>
<t id="s29_5" word="erst" pos="ADV"/>
<t id="s29_6" word="19" pos="CARD"/>
<t id="s29_7" word="Jahre" pos="NN"/>
<t id="s29_8" word="alt" pos="ADJD"/>
<t id="s29_9" word="ist" pos="VAFIN"/>
<t id="s29_10" word="," pos="$,"/>
<t id="s29_11" word="stellte" pos="VVFIN"/>
<t id="s29_12" word="am" pos="APPRART"/>
<t id="s29_13" word="Sonntag" pos="NN"/>
<t id="s29_14" word="in" pos="APPR"/>
<t id="s29_15" word="Oslo" pos="NE"/>
<t id="s29_16" word="einen" pos="ART"/>
<t id="s29_17" word="neuen" pos="ADJA"/>
<t id="s29_18" word="Weltrekord" pos="NN"/>
<t id="s29_19" word="auf" pos="PTKVZ"/>
<t id="s29_20" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s29_500" cat="PN"><edge idref="s29_1" label="PNC"/><edge idref="s29_2" label="PNC"/></nt>
<nt id="s29_501" cat="NP"><edge idref="s29_6" label="NK"/><edge idref="s29_7" label="NK"/></nt>
<nt id="s29_502" cat="AP"><edge idref="s29_5" label="MO"/><edge idref="s29_501" label="AMS"/><edge idref="s29_8" label="HD"/></nt>
<nt id="s29_503" cat="S"><edge idref="s29_4" label="SB"/><edge idref="s29_502" label="PD"/><edge idref="s29_9" label="HD"/></nt>
<nt id="s29_504" cat="NP"><edge idref="s29_500" label="NK"/><edge idref="s29_503" label="RC"/></nt>
<nt id="s29_505" cat="PP"><edge idref="s29_12" label="AC"/><edge idref="s29_13" label="NK"/></nt>
<nt id="s29_506" cat="PP"><edge idref="s29_14" label="AC"/><edge idref="s29_15" label="NK"/></nt>
<nt id="s29_507" cat="NP"><edge idref="s29_16" label="NK"/><edge idref="s29_17" label="NK"/><edge idref="s29_18" label="NK"/></nt>
<nt id="s29_508" cat="S"><edge idref="s29_504" label="SB"/><edge idref="s29_11" label="HD"/><edge idref="s29_505" label="MO"/><edge idref="s29_506" label="MO"/><edge idref="s29_507" label="OA"/><edge idref="s29_19" label="SVP"/></nt>
<nt id="s29_509" cat="VROOT"><edge idref="s29_508" label="--"/><edge idref="s29_3" label="--"/><edge idref="s29_10" label="--"/><edge idref="s29_20" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s30">
<graph root="s30_504">
<terminals>
<t id="s30_1" word="Nach" pos="APPR"/>
<t id="s30_2" word="der" pos="ART"/>
<t id="s30_3" word="Pause" pos="NN"/>
<t id="s30_4" word="hatten" pos="VAFIN"/>
<t id="s30_5" word="die" pos="ART"/>
<t id="s30_6" word="Gäste" pos="NN"/>
<t id="s30_7" word="keine" pos="PIAT"/>
<t id="s30_8" word="Chance" pos="NN"/>
<t id="s30_9" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s30_500" cat="PP"><edge idref="s30_1" label="AC"/><edge idref="s30_2" label="NK"/><edge idref="s30_3" label="NK"/></nt>
<nt id="s30_501" cat="NP"><edge idref="s30_5" label="NK"/><edge idref="s30_6" label="NK"/></nt>
<nt id="s30_502" cat="NP"><edge idref="s30_7" label="NK"/><edge idref="s30_8" label="NK"/></nt>
<nt id="s30_503" cat="S"><edge idref="s30_500" label="MO"/><edge idref="s30_4" label="HD"/><edge idref="s30_501" label="SB"/><edge idref="s30_502" label="OA"/></nt>
<nt id="s30_504" cat="VROOT"><edge idref="s30_503" label="--"/><edge idref="s30_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s31">
<graph root="s31_507">
<terminals>
<t id="s31_1" word="Sobald" pos="KOUS"/>
<t id="s31_2" word="das" pos="ART"/>
<t id="s31_3" word="Wasser" pos="NN"/>
<t id="s31_4" word="kocht" pos="VVFIN"/>
<t id="s31_5" word="," pos="$,"/>
<t id="s31_6" word="geben" pos="VVFIN"/>
<t id="s31_7" word="Sie" pos="PPER"/>
<t id="s31_8" word="den" pos="ART"/>
<t id="s31_9" word="Reis" pos="NN"/>
<t id="s31_10" word="hinzu" pos="PTKVZ"/>
<t id="s31_11" word="und" pos="KON"/>
<t id="s31_12" word="verringern" pos="VVFIN"/>
<t id="s31_13" word="Sie" pos="PPER"/>
<t id="s31_14" word="die" pos="ART"/>
<t id="s31_15" word="Hitze" pos="NN"/>
<t id="s31_16" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s31_500" cat="NP"><edge idref="s31_2" label="NK"/><edge idref="s31_3" label="NK"/></nt>
<nt id="s31_501" cat="S"><edge idref="s31_1" label="CP"/><edge idref="s31_500" label="SB"/><edge idref="s31_4" label="HD"/></nt>
<nt id="s31_502" cat="NP"><edge idref="s31_8" label="NK"/><edge idref="s31_9" label="NK"/></nt>
<nt id="s31_503" cat="S"><edge idref="s31_501" label="MO"/><edge idref="s31_6" label="HD"/><edge idref="s31_7" label="SB"/><edge idref="s31_502" label="OA"/><edge idref="s31_10" label="SVP"/></nt>
<nt id="s31_504" cat="NP"><edge idref="s31_14" label="NK"/><edge idref="s31_15" label="NK"/></nt>
<nt id="s31_505" cat="S"><edge idref="s31_12" label="HD"/><edge idref="s31_13" label="SB"/><edge idref="s31_504" label="OA"/></nt>
<nt id="s31_506" cat="CS"><edge idref="s31_503" label="CJ"/><edge idref="s31_11" label="CD"/><edge idref="s31_505" label="CJ"/></nt>
<nt id="s31_507" cat="VROOT"><edge idref="s31_506" label="--"/><edge idref="s31_5" label="--"/><edge idref="s31_16" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s32">
<graph root="s32_504">
<terminals>
<t id="s32_1" word="Die" pos="ART"/>
<t id="s32_2" word="Entscheidung" pos="NN"/>
<t id="s32_3" word="der" pos="ART"/>
<t id="s32_4" word="Richterin" pos="NN"/>
<t id="s32_5" word="überraschte" pos="VVFIN"/>
<t id="s32_6" word="beide" pos="PIAT"/>
<t id="s32_7" word="Anwälte" pos="NN"/>
<t id="s32_8" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s32_500" cat="NP"><edge idref="s32_3" label="NK"/><edge idref="s32_4" label="NK"/></nt>
<nt id="s32_501" cat="NP"><edge idref="s32_1" label="NK"/><edge idref="s32_2" label="NK"/><edge idref="s32_500" label="AG"/></nt>
<nt id="s32_502" cat="NP"><edge idref="s32_6" label="NK"/><edge idref="s32_7" label="NK"/></nt>
<nt id="s32_503" cat="S"><edge idref="s32_501" label="SB"/><edge idref="s32_5" label="HD"/><edge idref="s32_502" label="OA"/></nt>
<nt id="s32_504" cat="VROOT"><edge idref="s32_503" label="--"/><edge idref="s32_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s33">
<graph root="s33_504">
<terminals>
<t id="s33_1" word="Der" pos="ART"/>
<t id="s33_2" word="Verein" pos="NN"/>
<t id="s33_3" word="sucht" pos="VVFIN"/>
<t id="s33_4" word="einen" pos="ART"/>
<t id="s33_5" word="Trainer" pos="NN"/>
<t id="s33_6" word="für" pos="APPR"/>
<t id="s33_7" word="seine" pos="PPOSAT"/>
<t id="s33_8" word="Jugendmannschaft" pos="NN"/>
<t id="s33_9" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s33_500" cat="NP"><edge idref="s33_1" label="NK"/><edge idref="s33_2" label="NK"/></nt>
<nt id="s33_501" cat="PP"><edge idref="s33_6" label="AC"/><edge idref="s33_7" label="NK"/><edge idref="s33_8" label="NK"/></nt>
<nt id="s33_502" cat="NP"><edge idref="s33_4" label="NK"/><edge idref="s33_5" label="NK"/><edge idref="s33_501" label="MNR"/></nt>
<nt id="s33_503" cat="S"><edge idref="s33_500" label="SB"/><edge idref="s33_3" label="HD"/><edge idref="s33_502" label="OA"/></nt>
<nt id="s33_504" cat="VROOT"><edge idref="s33_503" label="--"/><edge idref="s33_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s34">
<graph root="s34_503">
<terminals>
<t id="s34_1" word="Wegen" pos="APPR"/>
<t id="s34_2" word="des" pos="ART"/>
<t id="s34_3" word="Streiks" pos="NN"/>
<t id="s34_4" word="bleiben" pos="VVFIN"/>
<t id="s34_5" word="heute" pos="ADV"/>
<t id="s34_6" word="viele" pos="PIAT"/>
<t id="s34_7" word="Schulen" pos="NN"/>
<t id="s34_8" word="geschlossen" pos="ADJD"/>
<t id="s34_9" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s34_500" cat="PP"><edge idref="s34_1" label="AC"/><edge idref="s34_2" label="NK"/><edge idref="s34_3" label="NK"/></nt>
<nt id="s34_501" cat="NP"><edge idref="s34_6" label="NK"/><edge idref="s34_7" label="NK"/></nt>
<nt id="s34_502" cat="S"><edge idref="s34_500" label="MO"/><edge idref="s34_4" label="HD"/><edge idref="s34_5" label="MO"/><edge idref="s34_501" label="SB"/><edge idref="s34_8" label="PD"/></nt>
<nt id="s34_503" cat="VROOT"><edge idref="s34_502" label="--"/><edge idref="s34_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s35">
<graph root="s35_503">
<terminals>
<t id="s35_1" word="Pflanzen" pos="NN"/>
<t id="s35_2" word="nehmen" pos="VVFIN"/>
<t id="s35_3" word="Kohlendioxid" pos="NN"/>
<t id="s35_4" word="auf" pos="PTKVZ"/>
<t id="s35_5" word="und" pos="KON"/>
<t id="s35_6" word="geben" pos="VVFIN"/>
<t id="s35_7" word="Sauerstoff" pos="NN"/>
<t id="s35_8" word="ab" pos="PTKVZ"/>
<t id="s35_9" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s35_500" cat="S"><edge idref="s35_1" label="SB"/><edge idref="s35_2" label="HD"/><edge idref="s35_3" label="OA"/><edge idref="s35_4" label="SVP"/></nt>
<nt id="s35_501" cat="S"><edge idref="s35_6" label="HD"/><edge idref="s35_7" label="OA"/><edge idref="s35_8" label="SVP"/></nt>
<nt id="s35_502" cat="CS"><edge idref="s35_500" label="CJ"/><edge idref="s35_5" label="CD"/><edge idref="s35_501" label="CJ"/></nt>
<nt id="s35_503" cat="VROOT"><edge idref="s35_502" label="--"/><edge idref="s35_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s36">
<graph root="s36_503">
<terminals>
<t id="s36_1" word="Hast" pos="VAFIN"/>
<t id="s36_2" word="du" pos="PPER"/>
<t id="s36_3" word="meine" pos="PPOSAT"/>
<t id="s36_4" word="Schlüssel" pos="NN"/>
<t id="s36_5" word="gesehen" pos="VVPP"/>
<t id="s36_6" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s36_500" cat="NP"><edge idref="s36_3" label="NK"/><edge idref="s36_4" label="NK"/></nt>
<nt id="s36_501" cat="VP"><edge idref="s36_500" label="OA"/><edge idref="s36_5" label="HD"/></nt>
<nt id="s36_502" cat="S"><edge idref="s36_1" label="HD"/><edge idref="s36_2" label="SB"/><edge idref="s36_501" label="OC"/></nt>
<nt id="s36_503" cat="VROOT"><edge idref="s36_502" label="--"/><edge idref="s36_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s37">
<graph root="s37_502">
<terminals>
<t id="s37_1" word="Warum" pos="PWAV"/>
<t id="s37_2" word="schwimmt" pos="VVFIN"/>
<t id="s37_3" word="Eis" pos="NN"/>
<t id="s37_4" word="auf" pos="APPR"/>
<t id="s37_5" word="Wasser" pos="NN"/>
<t id="s37_6" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s37_500" cat="PP"><edge idref="s37_4" label="AC"/><edge idref="s37_5" label="NK"/></nt>
<nt id="s37_501" cat="S"><edge idref="s37_1" label="MO"/><edge idref="s37_2" label="HD"/><edge idref="s37_3" label="SB"/><edge idref="s37_500" label="MO"/></nt>
<nt id="s37_502" cat="VROOT"><edge idref="s37_501" label="--"/><edge idref="s37_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s38">
<graph root="s38_507">
<terminals>
<t id="s38_1" word="Eine" pos="ART"/>
<t id="s38_2" word="neue" pos="ADJA"/>
<t id="s38_3" word="Studie" pos="NN"/>
<t id="s38_4" word="zeigt" pos="VVFIN"/>
<t id="s38_5" word="," pos="$,"/>
<t id="s38_6" word="dass" pos="KOUS"/>
<t id="s38_7" word="Kinder" pos="NN"/>
<t id="s38_8" word="," pos="$,"/>
<t id="s38_9" word="die" pos="PRELS"/>
<t id="s38_10" word="genug" pos="ADV"/>
<t id="s38_11" word="schlafen" pos="VVFIN"/>
<t id="s38_12" word="," pos="$,"/>
<t id="s38_13" word="neue" pos="ADJA"/>
<t id="s38_14" word="Wörter" pos="NN"/>
<t id="s38_15" word="viel" pos="ADV"/>
<t id="s38_16" word="schneller" pos="ADJD"/>
<t id="s38_17" word="lernen" pos="VVFIN"/>
<t id="s38_18" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s38_500" cat="NP"><edge idref="s38_1" label="NK"/><edge idref="s38_2" label="NK"/><edge idref="s38_3" label="NK"/></nt>
<nt id="s38_501" cat="S"><edge idref="s38_9" label="SB"/><edge idref="s38_10" label="MO"/><edge idref="s38_11" label="HD"/></nt>
<nt id="s38_502" cat="NP"><edge idref="s38_7" label="NK"/><edge idref="s38_501" label="RC"/></nt>
<nt id="s38_503" cat="NP"><edge idref="s38_13" label="NK"/><edge idref="s38_14" label="NK"/></nt>
<nt id="s38_504" cat="AP"><edge idref="s38_15" label="MO"/><edge idref="s38_16" label="HD"/></nt>
<nt id="s38_505" cat="S"><edge idref="s38_6" label="CP"/><edge idref="s38_502" label="SB"/><edge idref="s38_503" label="OA"/><edge idref="s38_504" label="MO"/><edge idref="s38_17" label="HD"/></nt>
<nt id="s38_506" cat="S"><edge idref="s38_500" label="SB"/><edge idref="s38_4" label="HD"/><edge idref="s38_505" label="OC"/></nt>
<nt id="s38_507" cat="VROOT"><edge idref="s38_506" label="--"/><edge idref="s38_5" label="--"/><edge idref="s38_8" label="--"/><edge idref="s38_12" label="--"/><edge idref="s38_18" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s39">
<graph root="s39_507">
<terminals>
<t id="s39_1" word="Die" pos="ART"/>
<t id="s39_2" word="Zeugin" pos="NN"/>
<t id="s39_3" word="sagte" pos="VVFIN"/>
<t id="s39_4" word="," pos="$,"/>
<t id="s39_5" word="dass" pos="KOUS"/>
<t id="s39_6" word="sie" pos="PPER"/>
<t id="s39_7" word="den" pos="ART"/>
<t id="s39_8" word="Fahrer" pos="NN"/>
<t id="s39_9" word="des" pos="ART"/>
<t id="s39_10" word="roten" pos="ADJA"/>
<t id="s39_11" word="Autos" pos="NN"/>
<t id="s39_12" word="vor" pos="APPR"/>
<t id="s39_13" word="dem" pos="ART"/>
<t id="s39_14" word="Unfall" pos="NN"/>
<t id="s39_15" word="nicht" pos="PTKNEG"/>
<t id="s39_16" word="gesehen" pos="VVPP"/>
<t id="s39_17" word="habe" pos="VAFIN"/>
<t id="s39_18" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s39_500" cat="NP"><edge idref="s39_1" label="NK"/><edge idref="s39_2" label="NK"/></nt>
<nt id="s39_501" cat="NP"><edge idref="s39_9" label="NK"/><edge idref="s39_10" label="NK"/><edge idref="s39_11" label="NK"/></nt>
<nt id="s39_502" cat="NP"><edge idref="s39_7" label="NK"/><edge idref="s39_8" label="NK"/><edge idref="s39_501" label="AG"/></nt>
<nt id="s39_503" cat="PP"><edge idref="s39_12" label="AC"/><edge idref="s39_13" label="NK"/><edge idref="s39_14" label="NK"/></nt>
<nt id="s39_504" cat="VP"><edge idref="s39_502" label="OA"/><edge idref="s39_503" label="MO"/><edge idref="s39_15" label="NG"/><edge idref="s39_16" label="HD"/></nt>
<nt id="s39_505" cat="S"><edge idref="s39_5" label="CP"/><edge idref="s39_6" label="SB"/><edge idref="s39_504" label="OC"/><edge idref="s39_17" label="HD"/></nt>
<nt id="s39_506" cat="S"><edge idref="s39_500" label="SB"/><edge idref="s39_3" label="HD"/><edge idref="s39_505" label="OC"/></nt>
<nt id="s39_507" cat="VROOT"><edge idref="s39_506" label="--"/><edge idref="s39_4" label="--"/><edge idref="s39_18" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s40">
<graph root="s40_504">
<terminals>
<t id="s40_1" word="Wie" pos="PWAV"/>
<t id="s40_2" word="viel" pos="PIAT"/>
<t id="s40_3" word="Salz" pos="NN"/>
<t id="s40_4" word="hast" pos="VAFIN"/>
<t id="s40_5" word="du" pos="PPER"/>
<t id="s40_6" word="in" pos="APPR"/>
<t id="s40_7" word="die" pos="ART"/>
<t id="s40_8" word="Soße" pos="NN"/>
<t id="s40_9" word="getan" pos="VVPP"/>
<t id="s40_10" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s40_500" cat="NP"><edge idref="s40_1" label="MO"/><edge idref="s40_2" label="NK"/><edge idref="s40_3" label="NK"/></nt>
<nt id="s40_501" cat="PP"><edge idref="s40_6" label="AC"/><edge idref="s40_7" label="NK"/><edge idref="s40_8" label="NK"/></nt>
<nt id="s40_502" cat="VP"><edge idref="s40_500" label="OA"/><edge idref="s40_501" label="MO"/><edge idref="s40_9" label="HD"/></nt>
<nt id="s40_503" cat="S"><edge idref="s40_502" label="OC"/><edge idref="s40_4" label="HD"/><edge idref="s40_5" label="SB"/></nt>
<nt id="s40_504" cat="VROOT"><edge idref="s40_503" label="--"/><edge idref="s40_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s41">
<graph root="s41_504">
<terminals>
<t id="s41_1" word="Unsere" pos="PPOSAT"/>
<t id="s41_2" word="Mannschaft" pos="NN"/>
<t id="s41_3" word="gewann" pos="VVFIN"/>
<t id="s41_4" word="das" pos="ART"/>
<t id="s41_5" word="Spiel" pos="NN"/>
<t id="s41_6" word="in" pos="APPR"/>
<t id="s41_7" word="der" pos="ART"/>
<t id="s41_8" word="letzten" pos="ADJA"/>
<t id="s41_9" word="Minute" pos="NN"/>
<t id="s41_10" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s41_500" cat="NP"><edge idref="s41_1" label="NK"/><edge idref="s41_2" label="NK"/></nt>
<nt id="s41_501" cat="NP"><edge idref="s41_4" label="NK"/><edge idref="s41_5" label="NK"/></nt>
<nt id="s41_502" cat="PP"><edge idref="s41_6" label="AC"/><edge idref="s41_7" label="NK"/><edge idref="s41_8" label="NK"/><edge idref="s41_9" label="NK"/></nt>
<nt id="s41_503" cat="S"><edge idref="s41_500" label="SB"/><edge idref="s41_3" label="HD"/><edge idref="s41_501" label="OA"/><edge idref="s41_502" label="MO"/></nt>
<nt id="s41_504" cat="VROOT"><edge idref="s41_503" label="--"/><edge idref="s41_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s42">
<graph root="s42_505">
<terminals>
<t id="s42_1" word="Mehr" pos="PIS"/>
<t id="s42_2" word="als" pos="KOKOM"/>
<t id="s42_3" word="300" pos="CARD"/>
<t id="s42_4" word="Häuser" pos="NN"/>
<t id="s42_5" word="wurden" pos="VAFIN"/>
<t id="s42_6" word="durch" pos="APPR"/>
<t id="s42_7" word="den" pos="ART"/>
<t id="s42_8" word="Sturm" pos="NN"/>
<t id="s42_9" word="beschädigt" pos="VVPP"/>
<t id="s42_10" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s42_500" cat="AP"><edge idref="s42_1" label="HD"/><edge idref="s42_2" label="CM"/><edge idref="s42_3" label="CC"/></nt>
<nt id="s42_501" cat="NP"><edge idref="s42_500" label="NK"/><edge idref="s42_4" label="NK"/></nt>
<nt id="s42_502" cat="PP"><edge idref="s42_6" label="AC"/><edge idref="s42_7" label="NK"/><edge idref="s42_8" label="NK"/></nt>
<nt id="s42_503" cat="VP"><edge idref="s42_502" label="MO"/><edge idref="s42_9" label="HD"/></nt>
<nt id="s42_504" cat="S"><edge idref="s42_501" label="SB"/><edge idref="s42_5" label="HD"/><edge idref="s42_503" label="OC"/></nt>
<nt id="s42_505" cat="VROOT"><edge idref="s42_504" label="--"/><edge idref="s42_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s43">
<graph root="s43_504">
<terminals>
<t id="s43_1" word="Hunde" pos="NN"/>
<t id="s43_2" word="dürfen" pos="VMFIN"/>
<t id="s43_3" word="nicht" pos="PTKNEG"/>
<t id="s43_4" word="ins" pos="APPRART"/>
<t id="s43_5" word="Gebäude" pos="NN"/>
<t id="s43_6" word="mitgenommen" pos="VVPP"/>
<t id="s43_7" word="werden" pos="VAINF"/>
<t id="s43_8" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s43_500" cat="PP"><edge idref="s43_4" label="AC"/><edge idref="s43_5" label="NK"/></nt>
<nt id="s43_501" cat="VP"><edge idref="s43_3" label="NG"/><edge idref="s43_500" label="MO"/><edge idref="s43_6" label="HD"/></nt>
<nt id="s43_502" cat="VP"><edge idref="s43_501" label="OC"/><edge idref="s43_7" label="HD"/></nt>
<nt id="s43_503" cat="S"><edge idref="s43_1" label="SB"/><edge idref="s43_2" label="HD"/><edge idref="s43_502" label="OC"/></nt>
<nt id="s43_504" cat="VROOT"><edge idref="s43_503" label="--"/><edge idref="s43_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s44">
<graph root="s44_506">
<terminals>
<t id="s44_1" word="Die" pos="ART"/>
<t id="s44_2" word="Forscher" pos="NN"/>
<t id="s44_3" word="maßen" pos="VVFIN"/>
<t id="s44_4" word="die" pos="ART"/>
<t id="s44_5" word="Temperatur" pos="NN"/>
<t id="s44_6" word="des" pos="ART"/>
<t id="s44_7" word="Wassers" pos="NN"/>
<t id="s44_8" word="in" pos="APPR"/>
<t id="s44_9" word="einer" pos="ART"/>
<t id="s44_10" word="Tiefe" pos="NN"/>
<t id="s44_11" word="von" pos="APPR"/>
<t id="s44_12" word="200" pos="CARD"/>
<t id="s44_13" word="Metern" pos="NN"/>
<t id="s44_14" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s44_500" cat="NP"><edge idref="s44_1" label="NK"/><edge idref="s44_2" label="NK"/></nt>
<nt id="s44_501" cat="NP"><edge idref="s44_6" label="NK"/><edge idref="s44_7" label="NK"/></nt>
<nt id="s44_502" cat="NP"><edge idref="s44_4" label="NK"/><edge idref="s44_5" label="NK"/><edge idref="s44_501" label="AG"/></nt>
<nt id="s44_503" cat="PP"><edge idref="s44_11" label="AC"/><edge idref="s44_12" label="NK"/><edge idref="s44_13" label="NK"/></nt>
<nt id="s44_504" cat="PP"><edge idref="s44_8" label="AC"/><edge idref="s44_9" label="NK"/><edge idref="s44_10" label="NK"/><edge idref="s44_503" label="MNR"/></nt>
<nt id="s44_505" cat="S"><edge idref="s44_500" label="SB"/><edge idref="s44_3" label="HD"/><edge idref="s44_502" label="OA"/><edge idref="s44_504" label="MO"/></nt>
<nt id="s44_506" cat="VROOT"><edge idref="s44_505" label="--"/><edge idref="s44_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s45">
<graph root="s45_503">
<terminals>
<t id="s45_1" word="Ich" pos="PPER"/>
<t id="s45_2" word="weiß" pos="VVFIN"/>
<t id="s45_3" word="nicht" pos="PTKNEG"/>
<t id="s45_4" word="," pos="$,"/>
<t id="s45_5" word="ob" pos="KOUS"/>
<t id="s45_6" word="Thomas" pos="NE"/>
<t id="s45_7" word="am" pos="APPRART"/>
<t id="s45_8" word="Samstag" pos="NN"/>
<t id="s45_9" word="Zeit" pos="NN"/>
<t id="s45_10" word="hat" pos="VAFIN"/>
<t id="s45_11" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s45_500" cat="PP"><edge idref="s45_7" label="AC"/><edge idref="s45_8" label="NK"/></nt>
<nt id="s45_501" cat="S"><edge idref="s45_5" label="CP"/><edge idref="s45_6" label="SB"/><edge idref="s45_500" label="MO"/><edge idref="s45_9" label="OA"/><edge idref="s45_10" label="HD"/></nt>
<nt id="s45_502" cat="S"><edge idref="s45_1" label="SB"/><edge idref="s45_2" label="HD"/><edge idref="s45_3" label="NG"/><edge idref="s45_501" label="OC"/></nt>
<nt id="s45_503" cat="VROOT"><edge idref="s45_502" label="--"/><edge idref="s45_4" label="--"/><edge idref="s45_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s46">
<graph root="s46_502">
<terminals>
<t id="s46_1" word="Bitte" pos="ADV"/>
<t id="s46_2" word="steigen" pos="VVFIN"/>
<t id="s46_3" word="Sie" pos="PPER"/>
<t id="s46_4" word="in" pos="APPR"/>
<t id="s46_5" word="Köln" pos="NE"/>
<t id="s46_6" word="um" pos="PTKVZ"/>
<t id="s46_7" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s46_500" cat="PP"><edge idref="s46_4" label="AC"/><edge idref="s46_5" label="NK"/></nt>
<nt id="s46_501" cat="S"><edge idref="s46_1" label="MO"/><edge idref="s46_2" label="HD"/><edge idref="s46_3" label="SB"/><edge idref="s46_500" label="MO"/><edge idref="s46_6" label="SVP"/></nt>
<nt id="s46_502" cat="VROOT"><edge idref="s46_501" label="--"/><edge idref="s46_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s47">
<graph root="s47_503">
<terminals>
<t id="s47_1" word="Haben" pos="VAFIN"/>
<t id="s47_2" word="Sie" pos="PPER"/>
<t id="s47_3" word="ein" pos="ART"/>
<t id="s47_4" word="Doppelzimmer" pos="NN"/>
<t id="s47_5" word="mit" pos="APPR"/>
<t id="s47_6" word="Meerblick" pos="NN"/>
<t id="s47_7" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s47_500" cat="PP"><edge idref="s47_5" label="AC"/><edge idref="s47_6" label="NK"/></nt>
<nt id="s47_501" cat="NP"><edge idref="s47_3" label="NK"/><edge idref="s47_4" label="NK"/><edge idref="s47_500" label="MNR"/></nt>
<nt id="s47_502" cat="S"><edge idref="s47_1" label="HD"/><edge idref="s47_2" label="SB"/><edge idref="s47_501" label="OA"/></nt>
<nt id="s47_503" cat="VROOT"><edge idref="s47_502" label="--"/><edge idref="s47_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s48">
<graph root="s48_504">
<terminals>
<t id="s48_1" word="Wegen" pos="APPR"/>
<t id="s48_2" word="starken" pos="ADJA"/>
<t id="s48_3" word="Regens" pos="NN"/>
<t id="s48_4" word="wurde" pos="VAFIN"/>
<t id="s48_5" word="das" pos="ART"/>
<t id="s48_6" word="Rennen" pos="NN"/>
<t id="s48_7" word="abgesagt" pos="VVPP"/>
<t id="s48_8" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s48_500" cat="PP"><edge idref="s48_1" label="AC"/><edge idref="s48_2" label="NK"/><edge idref="s48_3" label="NK"/></nt>
<nt id="s48_501" cat="VP"><edge idref="s48_500" label="MO"/><edge idref="s48_7" label="HD"/></nt>
<nt id="s48_502" cat="NP"><edge idref="s48_5" label="NK"/><edge idref="s48_6" label="NK"/></nt>
<nt id="s48_503" cat="S"><edge idref="s48_501" label="OC"/><edge idref="s48_4" label="HD"/><edge idref="s48_502" label="SB"/></nt>
<nt id="s48_504" cat="VROOT"><edge idref="s48_503" label="--"/><edge idref="s48_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s49">
<graph root="s49_503">
<terminals>
<t id="s49_1" word="Die" pos="ART"/>
<t id="s49_2" word="Bürgermeisterin" pos="NN"/>
<t id="s49_3" word="wollte" pos="VMFIN"/>
<t id="s49_4" word="sich" pos="PRF"/>
<t id="s49_5" word="nicht" pos="PTKNEG"/>
<t id="s49_6" word="äußern" pos="VVINF"/>
<t id="s49_7" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s49_500" cat="NP"><edge idref="s49_1" label="NK"/><edge idref="s49_2" label="NK"/></nt>
<nt id="s49_501" cat="VP"><edge idref="s49_4" label="OA"/><edge idref="s49_5" label="NG"/><edge idref="s49_6" label="HD"/></nt>
<nt id="s49_502" cat="S"><edge idref="s49_500" label="SB"/><edge idref="s49_3" label="HD"/><edge idref="s49_501" label="OC"/></nt>
<nt id="s49_503" cat="VROOT"><edge idref="s49_502" label="--"/><edge idref="s49_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s50">
<graph root="s50_508">
<terminals>
<t id="s50_1" word="Könntest" pos="VMFIN"/>
<t id="s50_2" word="du" pos="PPER"/>
<t id="s50_3" word="die" pos="ART"/>
<t id="s50_4" word="Kinder" pos="NN"/>
<t id="s50_5" word="von" pos="APPR"/>
<t id="s50_6" word="der" pos="ART"/>
<t id="s50_7" word="Schule" pos="NN"/>
<t id="s50_8" word="abholen" pos="VVINF"/>
<t id="s50_9" word="und" pos="KON"/>
<t id="s50_10" word="auf" pos="APPR"/>
<t id="s50_11" word="dem" pos="ART"/>
<t id="s50_12" word="Heimweg" pos="NN"/>
<t id="s50_13" word="etwas" pos="PIAT"/>
<t id="s50_14" word="Brot" pos="NN"/>
<t id="s50_15" word="kaufen" pos="VVINF"/>
<t id="s50_16" word="?" pos="$."/>
</terminals>
<nonterminals>
<nt id="s50_500" cat="NP"><edge idref="s50_3" label="NK"/><edge idref="s50_4" label="NK"/></nt>
<nt id="s50_501" cat="PP"><edge idref="s50_5" label="AC"/><edge idref="s50_6" label="NK"/><edge idref="s50_7" label="NK"/></nt>
<nt id="s50_502" cat="VP"><edge idref="s50_500" label="OA"/><edge idref="s50_501" label="MO"/><edge idref="s50_8" label="HD"/></nt>
<nt id="s50_503" cat="PP"><edge idref="s50_10" label="AC"/><edge idref="s50_11" label="NK"/><edge idref="s50_12" label="NK"/></nt>
<nt id="s50_504" cat="NP"><edge idref="s50_13" label="NK"/><edge idref="s50_14" label="NK"/></nt>
<nt id="s50_505" cat="VP"><edge idref="s50_503" label="MO"/><edge idref="s50_504" label="OA"/><edge idref="s50_15" label="HD"/></nt>
<nt id="s50_506" cat="CVP"><edge idref="s50_502" label="CJ"/><edge idref="s50_9" label="CD"/><edge idref="s50_505" label="CJ"/></nt>
<nt id="s50_507" cat="S"><edge idref="s50_1" label="HD"/><edge idref="s50_2" label="SB"/><edge idref="s50_506" label="OC"/></nt>
<nt id="s50_508" cat="VROOT"><edge idref="s50_507" label="--"/><edge idref="s50_16" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s51">
<graph root="s51_505">
<terminals>
<t id="s51_1" word="Der" pos="ART"/>
<t id="s51_2" word="Teig" pos="NN"/>
<t id="s51_3" word="muss" pos="VMFIN"/>
<t id="s51_4" word="30" pos="CARD"/>
<t id="s51_5" word="Minuten" pos="NN"/>
<t id="s51_6" word="an" pos="APPR"/>
<t id="s51_7" word="einem" pos="ART"/>
<t id="s51_8" word="warmen" pos="ADJA"/>
<t id="s51_9" word="Ort" pos="NN"/>
<t id="s51_10" word="ruhen" pos="VVINF"/>
<t id="s51_11" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s51_500" cat="NP"><edge idref="s51_1" label="NK"/><edge idref="s51_2" label="NK"/></nt>
<nt id="s51_501" cat="NP"><edge idref="s51_4" label="NK"/><edge idref="s51_5" label="NK"/></nt>
<nt id="s51_502" cat="PP"><edge idref="s51_6" label="AC"/><edge idref="s51_7" label="NK"/><edge idref="s51_8" label="NK"/><edge idref="s51_9" label="NK"/></nt>
<nt id="s51_503" cat="VP"><edge idref="s51_501" label="MO"/><edge idref="s51_502" label="MO"/><edge idref="s51_10" label="HD"/></nt>
<nt id="s51_504" cat="S"><edge idref="s51_500" label="SB"/><edge idref="s51_3" label="HD"/><edge idref="s51_503" label="OC"/></nt>
<nt id="s51_505" cat="VROOT"><edge idref="s51_504" label="--"/><edge idref="s51_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s52">
<graph root="s52_507">
<terminals>
<t id="s52_1" word="Der" pos="ART"/>
<t id="s52_2" word="Geschmack" pos="NN"/>
<t id="s52_3" word="des" pos="ART"/>
<t id="s52_4" word="Käses" pos="NN"/>
<t id="s52_5" word="hängt" pos="VVFIN"/>
<t id="s52_6" word="von" pos="APPR"/>
<t id="s52_7" word="der" pos="ART"/>
<t id="s52_8" word="Milch" pos="NN"/>
<t id="s52_9" word="ab" pos="PTKVZ"/>
<t id="s52_10" word="," pos="$,"/>
<t id="s52_11" word="aus" pos="APPR"/>
<t id="s52_12" word="der" pos="PRELS"/>
<t id="s52_13" word="er" pos="PPER"/>
<t id="s52_14" word="hergestellt" pos="VVPP"/>
<t id="s52_15" word="wird" pos="VAFIN"/>
<t id="s52_16" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s52_500" cat="NP"><edge idref="s52_3" label="NK"/><edge idref="s52_4" label="NK"/></nt>
<nt id="s52_501" cat="NP"><edge idref="s52_1" label="NK"/><edge idref="s52_2" label="NK"/><edge idref="s52_500" label="AG"/></nt>
<nt id="s52_502" cat="PP"><edge idref="s52_11" label="AC"/><edge idref="s52_12" label="NK"/></nt>
<nt id="s52_503" cat="VP"><edge idref="s52_502" label="MO"/><edge idref="s52_14" label="HD"/></nt>
<nt id="s52_504" cat="S"><edge idref="s52_503" label="OC"/><edge idref="s52_13" label="SB"/><edge idref="s52_15" label="HD"/></nt>
<nt id="s52_505" cat="PP"><edge idref="s52_6" label="AC"/><edge idref="s52_7" label="NK"/><edge idref="s52_8" label="NK"/><edge idref="s52_504" label="RC"/></nt>
<nt id="s52_506" cat="S"><edge idref="s52_501" label="SB"/><edge idref="s52_5" label="HD"/><edge idref="s52_505" label="OP"/><edge idref="s52_9" label="SVP"/></nt>
<nt id="s52_507" cat="VROOT"><edge idref="s52_506" label="--"/><edge idref="s52_10" label="--"/><edge idref="s52_16" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s53">
<graph root="s53_506">
<terminals>
<t id="s53_1" word="Schneide" pos="VVIMP"/>
<t id="s53_2" word="die" pos="ART"/>
<t id="s53_3" word="Zwiebeln" pos="NN"/>
<t id="s53_4" word="in" pos="APPR"/>
<t id="s53_5" word="dünne" pos="ADJA"/>
<t id="s53_6" word="Ringe" pos="NN"/>
<t id="s53_7" word="und" pos="KON"/>
<t id="s53_8" word="brate" pos="VVIMP"/>
<t id="s53_9" word="sie" pos="PPER"/>
<t id="s53_10" word="in" pos="APPR"/>
<t id="s53_11" word="Olivenöl" pos="NN"/>
<t id="s53_12" word="an" pos="PTKVZ"/>
<t id="s53_13" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s53_500" cat="NP"><edge idref="s53_2" label="NK"/><edge idref="s53_3" label="NK"/></nt>
<nt id="s53_501" cat="PP"><edge idref="s53_4" label="AC"/><edge idref="s53_5" label="NK"/><edge idref="s53_6" label="NK"/></nt>
<nt id="s53_502" cat="S"><edge idref="s53_1" label="HD"/><edge idref="s53_500" label="OA"/><edge idref="s53_501" label="MO"/></nt>
<nt id="s53_503" cat="PP"><edge idref="s53_10" label="AC"/><edge idref="s53_11" label="NK"/></nt>
<nt id="s53_504" cat="S"><edge idref="s53_8" label="HD"/><edge idref="s53_9" label="OA"/><edge idref="s53_503" label="MO"/><edge idref="s53_12" label="SVP"/></nt>
<nt id="s53_505" cat="CS"><edge idref="s53_502" label="CJ"/><edge idref="s53_7" label="CD"/><edge idref="s53_504" label="CJ"/></nt>
<nt id="s53_506" cat="VROOT"><edge idref="s53_505" label="--"/><edge idref="s53_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s54">
<graph root="s54_508">
<terminals>
<t id="s54_1" word="Gäste" pos="NN"/>
<t id="s54_2" word="," pos="$,"/>
<t id="s54_3" word="die" pos="PRELS"/>
<t id="s54_4" word="nach" pos="APPR"/>
<t id="s54_5" word="Mitternacht" pos="NN"/>
<t id="s54_6" word="ankommen" pos="VVFIN"/>
<t id="s54_7" word="," pos="$,"/>
<t id="s54_8" word="finden" pos="VVFIN"/>
<t id="s54_9" word="den" pos="ART"/>
<t id="s54_10" word="Schlüssel" pos="NN"/>
<t id="s54_11" word="zu" pos="APPR"/>
<t id="s54_12" word="ihrem" pos="PPOSAT"/>
<t id="s54_13" word="Zimmer" pos="NN"/>
<t id="s54_14" word="in" pos="APPR"/>
<t id="s54_15" word="einem" pos="ART"/>
<t id="s54_16" word="kleinen" pos="ADJA"/>
<t id="s54_17" word="Kasten" pos="NN"/>
<t id="s54_18" word="neben" pos="APPR"/>
<t id="s54_19" word="der" pos="ART"/>
<t id="s54_20" word="Tür" pos="NN"/>
<t id="s54_21" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s54_500" cat="PP"><edge idref="s54_4" label="AC"/><edge idref="s54_5" label="NK"/></nt>
<nt id="s54_501" cat="S"><edge idref="s54_3" label="SB"/><edge idref="s54_500" label="MO"/><edge idref="s54_6" label="HD"/></nt>
<nt id="s54_502" cat="NP"><edge idref="s54_1" label="NK"/><edge idref="s54_501" label="RC"/></nt>
<nt id="s54_503" cat="PP"><edge idref="s54_11" label="AC"/><edge idref="s54_12" label="NK"/><edge idref="s54_13" label="NK"/></nt>
<nt id="s54_504" cat="NP"><edge idref="s54_9" label="NK"/><edge idref="s54_10" label="NK"/><edge idref="s54_503" label="MNR"/></nt>
<nt id="s54_505" cat="PP"><edge idref="s54_18" label="AC"/><edge idref="s54_19" label="NK"/><edge idref="s54_20" label="NK"/></nt>
<nt id="s54_506" cat="PP"><edge idref="s54_14" label="AC"/><edge idref="s54_15" label="NK"/><edge idref="s54_16" label="NK"/><edge idref="s54_17" label="NK"/><edge idref="s54_505" label="MNR"/></nt>
<nt id="s54_507" cat="S"><edge idref="s54_502" label="SB"/><edge idref="s54_8" label="HD"/><edge idref="s54_504" label="OA"/><edge idref="s54_506" label="MO"/></nt>
<nt id="s54_508" cat="VROOT"><edge idref="s54_507" label="--"/><edge idref="s54_2" label="--"/><edge idref="s54_7" label="--"/><edge idref="s54_21" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s55">
<graph root="s55_502">
<terminals>
<t id="s55_1" word="Das" pos="PDS"/>
<t id="s55_2" word="trifft" pos="VVFIN"/>
<t id="s55_3" word="nicht" pos="PTKNEG"/>
<t id="s55_4" word="meinen" pos="PPOSAT"/>
<t id="s55_5" word="Geschmack" pos="NN"/>
<t id="s55_6" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s55_500" cat="NP"><edge idref="s55_4" label="NK"/><edge idref="s55_5" label="NK"/></nt>
<nt id="s55_501" cat="S"><edge idref="s55_1" label="SB"/><edge idref="s55_2" label="HD"/><edge idref="s55_3" label="NG"/><edge idref="s55_500" label="OA"/></nt>
<nt id="s55_502" cat="VROOT"><edge idref="s55_501" label="--"/><edge idref="s55_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s56">
<graph root="s56_506">
<terminals>
<t id="s56_1" word="Die" pos="ART"/>
<t id="s56_2" word="Insel" pos="NN"/>
<t id="s56_3" word="kann" pos="VMFIN"/>
<t id="s56_4" word="im" pos="APPRART"/>
<t id="s56_5" word="Sommer" pos="NN"/>
<t id="s56_6" word="nur" pos="ADV"/>
<t id="s56_7" word="mit" pos="APPR"/>
<t id="s56_8" word="dem" pos="ART"/>
<t id="s56_9" word="Boot" pos="NN"/>
<t id="s56_10" word="erreicht" pos="VVPP"/>
<t id="s56_11" word="werden" pos="VAINF"/>
<t id="s56_12" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s56_500" cat="NP"><edge idref="s56_1" label="NK"/><edge idref="s56_2" label="NK"/></nt>
<nt id="s56_501" cat="PP"><edge idref="s56_4" label="AC"/><edge idref="s56_5" label="NK"/></nt>
<nt id="s56_502" cat="PP"><edge idref="s56_7" label="AC"/><edge idref="s56_8" label="NK"/><edge idref="s56_9" label="NK"/></nt>
<nt id="s56_503" cat="VP"><edge idref="s56_501" label="MO"/><edge idref="s56_6" label="MO"/><edge idref="s56_502" label="MO"/><edge idref="s56_10" label="HD"/></nt>
<nt id="s56_504" cat="VP"><edge idref="s56_503" label="OC"/><edge idref="s56_11" label="HD"/></nt>
<nt id="s56_505" cat="S"><edge idref="s56_500" label="SB"/><edge idref="s56_3" label="HD"/><edge idref="s56_504" label="OC"/></nt>
<nt id="s56_506" cat="VROOT"><edge idref="s56_505" label="--"/><edge idref="s56_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s57">
<graph root="s57_508">
<terminals>
<t id="s57_1" word="Jeder" pos="PIAT"/>
<t id="s57_2" word="Kunde" pos="NN"/>
<t id="s57_3" word="hat" pos="VAFIN"/>
<t id="s57_4" word="das" pos="ART"/>
<t id="s57_5" word="Recht" pos="NN"/>
<t id="s57_6" word="," pos="$,"/>
<t id="s57_7" word="die" pos="ART"/>
<t id="s57_8" word="Waren" pos="NN"/>
<t id="s57_9" word="innerhalb" pos="APPR"/>
<t id="s57_10" word="von" pos="APPR"/>
<t id="s57_11" word="14" pos="CARD"/>
<t id="s57_12" word="Tagen" pos="NN"/>
<t id="s57_13" word="zurückzugeben" pos="VVIZU"/>
<t id="s57_14" word="," pos="$,"/>
<t id="s57_15" word="wenn" pos="KOUS"/>
<t id="s57_16" word="sie" pos="PPER"/>
<t id="s57_17" word="nicht" pos="PTKNEG"/>
<t id="s57_18" word="benutzt" pos="VVPP"/>
<t id="s57_19" word="wurden" pos="VAFIN"/>
<t id="s57_20" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s57_500" cat="NP"><edge idref="s57_1" label="NK"/><edge idref="s57_2" label="NK"/></nt>
<nt id="s57_501" cat="NP"><edge idref="s57_7" label="NK"/><edge idref="s57_8" label="NK"/></nt>
<nt id="s57_502" cat="PP"><edge idref="s57_9" label="AC"/><edge idref="s57_10" label="AC"/><edge idref="s57_11" label="NK"/><edge idref="s57_12" label="NK"/></nt>
<nt id="s57_503" cat="VP"><edge idref="s57_17" label="NG"/><edge idref="s57_18" label="HD"/></nt>
<nt id="s57_504" cat="S"><edge idref="s57_15" label="CP"/><edge idref="s57_16" label="SB"/><edge idref="s57_503" label="OC"/><edge idref="s57_19" label="HD"/></nt>
<nt id="s57_505" cat="VP"><edge idref="s57_501" label="OA"/><edge idref="s57_502" label="MO"/><edge idref="s57_13" label="HD"/><edge idref="s57_504" label="MO"/></nt>
<nt id="s57_506" cat="NP"><edge idref="s57_4" label="NK"/><edge idref="s57_5" label="NK"/><edge idref="s57_505" label="OC"/></nt>
<nt id="s57_507" cat="S"><edge idref="s57_500" label="SB"/><edge idref="s57_3" label="HD"/><edge idref="s57_506" label="OA"/></nt>
<nt id="s57_508" cat="VROOT"><edge idref="s57_507" label="--"/><edge idref="s57_6" label="--"/><edge idref="s57_14" label="--"/><edge idref="s57_20" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s58">
<graph root="s58_505">
<terminals>
<t id="s58_1" word="Am" pos="APPRART"/>
<t id="s58_2" word="Stadtmarathon" pos="NN"/>
<t id="s58_3" word="nahmen" pos="VVFIN"/>
<t id="s58_4" word="etwa" pos="ADV"/>
<t id="s58_5" word="9.000" pos="CARD"/>
<t id="s58_6" word="Läufer" pos="NN"/>
<t id="s58_7" word="aus" pos="APPR"/>
<t id="s58_8" word="40" pos="CARD"/>
<t id="s58_9" word="Ländern" pos="NN"/>
<t id="s58_10" word="teil" pos="PTKVZ"/>
<t id="s58_11" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s58_500" cat="PP"><edge idref="s58_1" label="AC"/><edge idref="s58_2" label="NK"/></nt>
<nt id="s58_501" cat="AP"><edge idref="s58_4" label="MO"/><edge idref="s58_5" label="HD"/></nt>
<nt id="s58_502" cat="PP"><edge idref="s58_7" label="AC"/><edge idref="s58_8" label="NK"/><edge idref="s58_9" label="NK"/></nt>
<nt id="s58_503" cat="NP"><edge idref="s58_501" label="NK"/><edge idref="s58_6" label="NK"/><edge idref="s58_502" label="MNR"/></nt>
<nt id="s58_504" cat="S"><edge idref="s58_500" label="OP"/><edge idref="s58_3" label="HD"/><edge idref="s58_503" label="SB"/><edge idref="s58_10" label="SVP"/></nt>
<nt id="s58_505" cat="VROOT"><edge idref="s58_504" label="--"/><edge idref="s58_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s59">
<graph root="s59_510">
<terminals>
<t id="s59_1" word="Das" pos="ART"/>
<t id="s59_2" word="Unternehmen" pos="NN"/>
<t id="s59_3" word="musste" pos="VMFIN"/>
<t id="s59_4" word="ein" pos="ART"/>
<t id="s59_5" word="Bußgeld" pos="NN"/>
<t id="s59_6" word="von" pos="APPR"/>
<t id="s59_7" word="50.000" pos="CARD"/>
<t id="s59_8" word="Euro" pos="NN"/>
<t id="s59_9" word="zahlen" pos="VVINF"/>
<t id="s59_10" word="," pos="$,"/>
<t id="s59_11" word="weil" pos="KOUS"/>
<t id="s59_12" word="es" pos="PPER"/>
<t id="s59_13" word="die" pos="ART"/>
<t id="s59_14" word="Adressen" pos="NN"/>
<t id="s59_15" word="seiner" pos="PPOSAT"/>
<t id="s59_16" word="Kunden" pos="NN"/>
<t id="s59_17" word="ohne" pos="APPR"/>
<t id="s59_18" word="deren" pos="PDAT"/>
<t id="s59_19" word="Zustimmung" pos="NN"/>
<t id="s59_20" word="weitergegeben" pos="VVPP"/>
<t id="s59_21" word="hatte" pos="VAFIN"/>
<t id="s59_22" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s59_500" cat="NP"><edge idref="s59_1" label="NK"/><edge idref="s59_2" label="NK"/></nt>
<nt id="s59_501" cat="PP"><edge idref="s59_6" label="AC"/><edge idref="s59_7" label="NK"/><edge idref="s59_8" label="NK"/></nt>
<nt id="s59_502" cat="NP"><edge idref="s59_4" label="NK"/><edge idref="s59_5" label="NK"/><edge idref="s59_501" label="MNR"/></nt>
<nt id="s59_503" cat="VP"><edge idref="s59_502" label="OA"/><edge idref="s59_9" label="HD"/></nt>
<nt id="s59_504" cat="NP"><edge idref="s59_15" label="NK"/><edge idref="s59_16" label="NK"/></nt>
<nt id="s59_505" cat="NP"><edge idref="s59_13" label="NK"/><edge idref="s59_14" label="NK"/><edge idref="s59_504" label="AG"/></nt>
<nt id="s59_506" cat="PP"><edge idref="s59_17" label="AC"/><edge idref="s59_18" label="NK"/><edge idref="s59_19" label="NK"/></nt>
<nt id="s59_507" cat="VP"><edge idref="s59_505" label="OA"/><edge idref="s59_506" label="MO"/><edge idref="s59_20" label="HD"/></nt>
<nt id="s59_508" cat="S"><edge idref="s59_11" label="CP"/><edge idref="s59_12" label="SB"/><edge idref="s59_507" label="OC"/><edge idref="s59_21" label="HD"/></nt>
<nt id="s59_509" cat="S"><edge idref="s59_500" label="SB"/><edge idref="s59_3" label="HD"/><edge idref="s59_503" label="OC"/><edge idref="s59_508" label="MO"/></nt>
<nt id="s59_510" cat="VROOT"><edge idref="s59_509" label="--"/><edge idref="s59_10" label="--"/><edge idref="s59_22" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s60">
<graph root="s60_506">
<terminals>
<t id="s60_1" word="Der" pos="ART"/>
<t id="s60_2" word="Mieter" pos="NN"/>
<t id="s60_3" word="muss" pos="VMFIN"/>
<t id="s60_4" word="die" pos="ART"/>
<t id="s60_5" word="Miete" pos="NN"/>
<t id="s60_6" word="bis" pos="APPR"/>
<t id="s60_7" word="zum" pos="APPRART"/>
<t id="s60_8" word="dritten" pos="ADJA"/>
<t id="s60_9" word="Werktag" pos="NN"/>
<t id="s60_10" word="des" pos="ART"/>
<t id="s60_11" word="Monats" pos="NN"/>
<t id="s60_12" word="zahlen" pos="VVINF"/>
<t id="s60_13" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s60_500" cat="NP"><edge idref="s60_1" label="NK"/><edge idref="s60_2" label="NK"/></nt>
<nt id="s60_501" cat="NP"><edge idref="s60_4" label="NK"/><edge idref="s60_5" label="NK"/></nt>
<nt id="s60_502" cat="NP"><edge idref="s60_10" label="NK"/><edge idref="s60_11" label="NK"/></nt>
<nt id="s60_503" cat="PP"><edge idref="s60_6" label="AC"/><edge idref="s60_7" label="AC"/><edge idref="s60_8" label="NK"/><edge idref="s60_9" label="NK"/><edge idref="s60_502" label="AG"/></nt>
<nt id="s60_504" cat="VP"><edge idref="s60_501" label="OA"/><edge idref="s60_503" label="MO"/><edge idref="s60_12" label="HD"/></nt>
<nt id="s60_505" cat="S"><edge idref="s60_500" label="SB"/><edge idref="s60_3" label="HD"/><edge idref="s60_504" label="OC"/></nt>
<nt id="s60_506" cat="VROOT"><edge idref="s60_505" label="--"/><edge idref="s60_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s61">
<graph root="s61_506">
<terminals>
<t id="s61_1" word="Der" pos="ART"/>
<t id="s61_2" word="Trainer" pos="NN"/>
<t id="s61_3" word="hofft" pos="VVFIN"/>
<t id="s61_4" word="," pos="$,"/>
<t id="s61_5" word="dass" pos="KOUS"/>
<t id="s61_6" word="der" pos="ART"/>
<t id="s61_7" word="verletzte" pos="ADJA"/>
<t id="s61_8" word="Torwart" pos="NN"/>
<t id="s61_9" word="nächste" pos="ADJA"/>
<t id="s61_10" word="Woche" pos="NN"/>
<t id="s61_11" word="wieder" pos="ADV"/>
<t id="s61_12" word="spielen" pos="VVINF"/>
<t id="s61_13" word="kann" pos="VMFIN"/>
<t id="s61_14" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s61_500" cat="NP"><edge idref="s61_1" label="NK"/><edge idref="s61_2" label="NK"/></nt>
<nt id="s61_501" cat="NP"><edge idref="s61_6" label="NK"/><edge idref="s61_7" label="NK"/><edge idref="s61_8" label="NK"/></nt>
<nt id="s61_502" cat="NP"><edge idref="s61_9" label="NK"/><edge idref="s61_10" label="NK"/></nt>
<nt id="s61_503" cat="VP"><edge idref="s61_502" label="MO"/><edge idref="s61_11" label="MO"/><edge idref="s61_12" label="HD"/></nt>
<nt id="s61_504" cat="S"><edge idref="s61_5" label="CP"/><edge idref="s61_501" label="SB"/><edge idref="s61_503" label="OC"/><edge idref="s61_13" label="HD"/></nt>
<nt id="s61_505" cat="S"><edge idref="s61_500" label="SB"/><edge idref="s61_3" label="HD"/><edge idref="s61_504" label="OC"/></nt>
<nt id="s61_506" cat="VROOT"><edge idref="s61_505" label="--"/><edge idref="s61_4" label="--"/><edge idref="s61_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s62">
<graph root="s62_506">
<terminals>
<t id="s62_1" word="Die" pos="ART"/>
<t id="s62_2" word="Regierung" pos="NN"/>
<t id="s62_3" word="kündigte" pos="VVFIN"/>
<t id="s62_4" word="an" pos="PTKVZ"/>
<t id="s62_5" word="," pos="$,"/>
<t id="s62_6" word="dass" pos="KOUS"/>
<t id="s62_7" word="sie" pos="PPER"/>
<t id="s62_8" word="die" pos="ART"/>
<t id="s62_9" word="Einkommensteuer" pos="NN"/>
<t id="s62_10" word="im" pos="APPRART"/>
<t id="s62_11" word="nächsten" pos="ADJA"/>
<t id="s62_12" word="Jahr" pos="NN"/>
<t id="s62_13" word="senken" pos="VVINF"/>
<t id="s62_14" word="werde" pos="VAFIN"/>
<t id="s62_15" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s62_500" cat="NP"><edge idref="s62_1" label="NK"/><edge idref="s62_2" label="NK"/></nt>
<nt id="s62_501" cat="NP"><edge idref="s62_8" label="NK"/><edge idref="s62_9" label="NK"/></nt>
<nt id="s62_502" cat="PP"><edge idref="s62_10" label="AC"/><edge idref="s62_11" label="NK"/><edge idref="s62_12" label="NK"/></nt>
<nt id="s62_503" cat="VP"><edge idref="s62_501" label="OA"/><edge idref="s62_502" label="MO"/><edge idref="s62_13" label="HD"/></nt>
<nt id="s62_504" cat="S"><edge idref="s62_6" label="CP"/><edge idref="s62_7" label="SB"/><edge idref="s62_503" label="OC"/><edge idref="s62_14" label="HD"/></nt>
<nt id="s62_505" cat="S"><edge idref="s62_500" label="SB"/><edge idref="s62_3" label="HD"/><edge idref="s62_4" label="SVP"/><edge idref="s62_504" label="OC"/></nt>
<nt id="s62_506" cat="VROOT"><edge idref="s62_505" label="--"/><edge idref="s62_5" label="--"/><edge idref="s62_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s63">
<graph root="s63_502">
<terminals>
<t id="s63_1" word="Mach" pos="VVIMP"/>
<t id="s63_2" word="bitte" pos="ADV"/>
<t id="s63_3" word="das" pos="ART"/>
<t id="s63_4" word="Fenster" pos="NN"/>
<t id="s63_5" word="zu" pos="PTKVZ"/>
<t id="s63_6" word="!" pos="$."/>
</terminals>
<nonterminals>
<nt id="s63_500" cat="NP"><edge idref="s63_3" label="NK"/><edge idref="s63_4" label="NK"/></nt>
<nt id="s63_501" cat="S"><edge idref="s63_1" label="HD"/><edge idref="s63_2" label="MO"/><edge idref="s63_500" label="OA"/><edge idref="s63_5" label="SVP"/></nt>
<nt id="s63_502" cat="VROOT"><edge idref="s63_501" label="--"/><edge idref="s63_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s64">
<graph root="s64_504">
<terminals>
<t id="s64_1" word="Halte" pos="VVIMP"/>
<t id="s64_2" word="den" pos="ART"/>
<t id="s64_3" word="Rücken" pos="NN"/>
<t id="s64_4" word="gerade" pos="ADJD"/>
<t id="s64_5" word="und" pos="KON"/>
<t id="s64_6" word="atme" pos="VVIMP"/>
<t id="s64_7" word="langsam" pos="ADJD"/>
<t id="s64_8" word="aus" pos="PTKVZ"/>
<t id="s64_9" word="!" pos="$."/>
</terminals>
<nonterminals>
<nt id="s64_500" cat="NP"><edge idref="s64_2" label="NK"/><edge idref="s64_3" label="NK"/></nt>
<nt id="s64_501" cat="S"><edge idref="s64_1" label="HD"/><edge idref="s64_500" label="OA"/><edge idref="s64_4" label="MO"/></nt>
<nt id="s64_502" cat="S"><edge idref="s64_6" label="HD"/><edge idref="s64_7" label="MO"/><edge idref="s64_8" label="SVP"/></nt>
<nt id="s64_503" cat="CS"><edge idref="s64_501" label="CJ"/><edge idref="s64_5" label="CD"/><edge idref="s64_502" label="CJ"/></nt>
<nt id="s64_504" cat="VROOT"><edge idref="s64_503" label="--"/><edge idref="s64_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s65">
<graph root="s65_504">
<terminals>
<t id="s65_1" word="Der" pos="ART"/>
<t id="s65_2" word="Kaffee" pos="NN"/>
<t id="s65_3" word="ist" pos="VAFIN"/>
<t id="s65_4" word="uns" pos="PPER"/>
<t id="s65_5" word="schon" pos="ADV"/>
<t id="s65_6" word="wieder" pos="ADV"/>
<t id="s65_7" word="ausgegangen" pos="VVPP"/>
<t id="s65_8" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s65_500" cat="NP"><edge idref="s65_1" label="NK"/><edge idref="s65_2" label="NK"/></nt>
<nt id="s65_501" cat="AVP"><edge idref="s65_5" label="MO"/><edge idref="s65_6" label="HD"/></nt>
<nt id="s65_502" cat="VP"><edge idref="s65_4" label="DA"/><edge idref="s65_501" label="MO"/><edge idref="s65_7" label="HD"/></nt>
<nt id="s65_503" cat="S"><edge idref="s65_500" label="SB"/><edge idref="s65_3" label="HD"/><edge idref="s65_502" label="OC"/></nt>
<nt id="s65_504" cat="VROOT"><edge idref="s65_503" label="--"/><edge idref="s65_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s66">
<graph root="s66_512">
<terminals>
<t id="s66_1" word="Seit" pos="APPR"/>
<t id="s66_2" word="1950" pos="CARD"/>
<t id="s66_3" word="hat" pos="VAFIN"/>
<t id="s66_4" word="der" pos="ART"/>
<t id="s66_5" word="Gletscher" pos="NN"/>
<t id="s66_6" word="ein" pos="ART"/>
<t id="s66_7" word="Drittel" pos="NN"/>
<t id="s66_8" word="seiner" pos="PPOSAT"/>
<t id="s66_9" word="Fläche" pos="NN"/>
<t id="s66_10" word="verloren" pos="VVPP"/>
<t id="s66_11" word="," pos="$,"/>
<t id="s66_12" word="und" pos="KON"/>
<t id="s66_13" word="viele" pos="PIAT"/>
<t id="s66_14" word="Forscher" pos="NN"/>
<t id="s66_15" word="glauben" pos="VVFIN"/>
<t id="s66_16" word="," pos="$,"/>
<t id="s66_17" word="dass" pos="KOUS"/>
<t id="s66_18" word="er" pos="PPER"/>
<t id="s66_19" word="bis" pos="APPR"/>
<t id="s66_20" word="2080" pos="CARD"/>
<t id="s66_21" word="völlig" pos="ADJD"/>
<t id="s66_22" word="verschwinden" pos="VVINF"/>
<t id="s66_23" word="wird" pos="VAFIN"/>
<t id="s66_24" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s66_500" cat="PP"><edge idref="s66_1" label="AC"/><edge idref="s66_2" label="NK"/></nt>
<nt id="s66_501" cat="NP"><edge idref="s66_8" label="NK"/><edge idref="s66_9" label="NK"/></nt>
<nt id="s66_502" cat="NP"><edge idref="s66_6" label="NK"/><edge idref="s66_7" label="NK"/><edge idref="s66_501" label="AG"/></nt>
<nt id="s66_503" cat="VP"><edge idref="s66_500" label="MO"/><edge idref="s66_502" label="OA"/><edge idref="s66_10" label="HD"/></nt>
<nt id="s66_504" cat="NP"><edge idref="s66_4" label="NK"/><edge idref="s66_5" label="NK"/></nt>
<nt id="s66_505" cat="S"><edge idref="s66_503" label="OC"/><edge idref="s66_3" label="HD"/><edge idref="s66_504" label="SB"/></nt>
<nt id="s66_506" cat="NP"><edge idref="s66_13" label="NK"/><edge idref="s66_14" label="NK"/></nt>
<nt id="s66_507" cat="PP"><edge idref="s66_19" label="AC"/><edge idref="s66_20" label="NK"/></nt>
<nt id="s66_508" cat="VP"><edge idref="s66_507" label="MO"/><edge idref="s66_21" label="MO"/><edge idref="s66_22" label="HD"/></nt>
<nt id="s66_509" cat="S"><edge idref="s66_17" label="CP"/><edge idref="s66_18" label="SB"/><edge idref="s66_508" label="OC"/><edge idref="s66_23" label="HD"/></nt>
<nt id="s66_510" cat="S"><edge idref="s66_506" label="SB"/><edge idref="s66_15" label="HD"/><edge idref="s66_509" label="OC"/></nt>
<nt id="s66_511" cat="CS"><edge idref="s66_505" label="CJ"/><edge idref="s66_12" label="CD"/><edge idref="s66_510" label="CJ"/></nt>
<nt id="s66_512" cat="VROOT"><edge idref="s66_511" label="--"/><edge idref="s66_11" label="--"/><edge idref="s66_16" label="--"/><edge idref="s66_24" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s67">
<graph root="s67_507">
<terminals>
<t id="s67_1" word="Wenn" pos="KOUS"/>
<t id="s67_2" word="das" pos="ART"/>
<t id="s67_3" word="Wetter" pos="NN"/>
<t id="s67_4" word="gut" pos="ADJD"/>
<t id="s67_5" word="ist" pos="VAFIN"/>
<t id="s67_6" word="," pos="$,"/>
<t id="s67_7" word="kann" pos="VMFIN"/>
<t id="s67_8" word="man" pos="PIS"/>
<t id="s67_9" word="von" pos="APPR"/>
<t id="s67_10" word="der" pos="ART"/>
<t id="s67_11" word="Spitze" pos="NN"/>
<t id="s67_12" word="des" pos="ART"/>
<t id="s67_13" word="Turms" pos="NN"/>
<t id="s67_14" word="die" pos="ART"/>
<t id="s67_15" word="Alpen" pos="NE"/>
<t id="s67_16" word="sehen" pos="VVINF"/>
<t id="s67_17" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s67_500" cat="NP"><edge idref="s67_2" label="NK"/><edge idref="s67_3" label="NK"/></nt>
<nt id="s67_501" cat="S"><edge idref="s67_1" label="CP"/><edge idref="s67_500" label="SB"/><edge idref="s67_4" label="PD"/><edge idref="s67_5" label="HD"/></nt>
<nt id="s67_502" cat="NP"><edge idref="s67_12" label="NK"/><edge idref="s67_13" label="NK"/></nt>
<nt id="s67_503" cat="PP"><edge idref="s67_9" label="AC"/><edge idref="s67_10" label="NK"/><edge idref="s67_11" label="NK"/><edge idref="s67_502" label="AG"/></nt>
<nt id="s67_504" cat="NP"><edge idref="s67_14" label="NK"/><edge idref="s67_15" label="NK"/></nt>
<nt id="s67_505" cat="VP"><edge idref="s67_503" label="MO"/><edge idref="s67_504" label="OA"/><edge idref="s67_16" label="HD"/></nt>
<nt id="s67_506" cat="S"><edge idref="s67_501" label="MO"/><edge idref="s67_7" label="HD"/><edge idref="s67_8" label="SB"/><edge idref="s67_505" label="OC"/></nt>
<nt id="s67_507" cat="VROOT"><edge idref="s67_506" label="--"/><edge idref="s67_6" label="--"/><edge idref="s67_17" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s68">
<graph root="s68_504">
<terminals>
<t id="s68_1" word="Die" pos="ART"/>
<t id="s68_2" word="Suppe" pos="NN"/>
<t id="s68_3" word="wird" pos="VAFIN"/>
<t id="s68_4" word="mit" pos="APPR"/>
<t id="s68_5" word="frischem" pos="ADJA"/>
<t id="s68_6" word="Brot" pos="NN"/>
<t id="s68_7" word="serviert" pos="VVPP"/>
<t id="s68_8" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s68_500" cat="NP"><edge idref="s68_1" label="NK"/><edge idref="s68_2" label="NK"/></nt>
<nt id="s68_501" cat="PP"><edge idref="s68_4" label="AC"/><edge idref="s68_5" label="NK"/><edge idref="s68_6" label="NK"/></nt>
<nt id="s68_502" cat="VP"><edge idref="s68_501" label="MO"/><edge idref="s68_7" label="HD"/></nt>
<nt id="s68_503" cat="S"><edge idref="s68_500" label="SB"/><edge idref="s68_3" label="HD"/><edge idref="s68_502" label="OC"/></nt>
<nt id="s68_504" cat="VROOT"><edge idref="s68_503" label="--"/><edge idref="s68_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s69">
<graph root="s69_508">
<terminals>
<t id="s69_1" word="Obwohl" pos="KOUS"/>
<t id="s69_2" word="die" pos="ART"/>
<t id="s69_3" word="Zahl" pos="NN"/>
<t id="s69_4" word="der" pos="ART"/>
<t id="s69_5" word="Besucher" pos="NN"/>
<t id="s69_6" word="gesunken" pos="VVPP"/>
<t id="s69_7" word="ist" pos="VAFIN"/>
<t id="s69_8" word="," pos="$,"/>
<t id="s69_9" word="erwartet" pos="VVFIN"/>
<t id="s69_10" word="der" pos="ART"/>
<t id="s69_11" word="Direktor" pos="NN"/>
<t id="s69_12" word="des" pos="ART"/>
<t id="s69_13" word="Museums" pos="NN"/>
<t id="s69_14" word="für" pos="APPR"/>
<t id="s69_15" word="dieses" pos="PDAT"/>
<t id="s69_16" word="Jahr" pos="NN"/>
<t id="s69_17" word="einen" pos="ART"/>
<t id="s69_18" word="kleinen" pos="ADJA"/>
<t id="s69_19" word="Gewinn" pos="NN"/>
<t id="s69_20" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s69_500" cat="NP"><edge idref="s69_4" label="NK"/><edge idref="s69_5" label="NK"/></nt>
<nt id="s69_501" cat="NP"><edge idref="s69_2" label="NK"/><edge idref="s69_3" label="NK"/><edge idref="s69_500" label="AG"/></nt>
<nt id="s69_502" cat="S"><edge idref="s69_1" label="CP"/><edge idref="s69_501" label="SB"/><edge idref="s69_6" label="OC"/><edge idref="s69_7" label="HD"/></nt>
<nt id="s69_503" cat="NP"><edge idref="s69_12" label="NK"/><edge idref="s69_13" label="NK"/></nt>
<nt id="s69_504" cat="NP"><edge idref="s69_10" label="NK"/><edge idref="s69_11" label="NK"/><edge idref="s69_503" label="AG"/></nt>
<nt id="s69_505" cat="PP"><edge idref="s69_14" label="AC"/><edge idref="s69_15" label="NK"/><edge idref="s69_16" label="NK"/></nt>
<nt id="s69_506" cat="NP"><edge idref="s69_17" label="NK"/><edge idref="s69_18" label="NK"/><edge idref="s69_19" label="NK"/></nt>
<nt id="s69_507" cat="S"><edge idref="s69_502" label="MO"/><edge idref="s69_9" label="HD"/><edge idref="s69_504" label="SB"/><edge idref="s69_505" label="MO"/><edge idref="s69_506" label="OA"/></nt>
<nt id="s69_508" cat="VROOT"><edge idref="s69_507" label="--"/><edge idref="s69_8" label="--"/><edge idref="s69_20" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s70">
<graph root="s70_504">
<terminals>
<t id="s70_1" word="Das" pos="ART"/>
<t id="s70_2" word="neue" pos="ADJA"/>
<t id="s70_3" word="Datenschutzgesetz" pos="NN"/>
<t id="s70_4" word="tritt" pos="VVFIN"/>
<t id="s70_5" word="am" pos="APPRART"/>
<t id="s70_6" word="1." pos="ADJA"/>
<t id="s70_7" word="Januar" pos="NN"/>
<t id="s70_8" word="in" pos="APPR"/>
<t id="s70_9" word="Kraft" pos="NN"/>
<t id="s70_10" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s70_500" cat="NP"><edge idref="s70_1" label="NK"/><edge idref="s70_2" label="NK"/><edge idref="s70_3" label="NK"/></nt>
<nt id="s70_501" cat="PP"><edge idref="s70_5" label="AC"/><edge idref="s70_6" label="NK"/><edge idref="s70_7" label="NK"/></nt>
<nt id="s70_502" cat="PP"><edge idref="s70_8" label="AC"/><edge idref="s70_9" label="NK"/></nt>
<nt id="s70_503" cat="S"><edge idref="s70_500" label="SB"/><edge idref="s70_4" label="HD"/><edge idref="s70_501" label="MO"/><edge idref="s70_502" label="CVC"/></nt>
<nt id="s70_504" cat="VROOT"><edge idref="s70_503" label="--"/><edge idref="s70_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s71">
<graph root="s71_503">
<terminals>
<t id="s71_1" word="Das" pos="ART"/>
<t id="s71_2" word="Gericht" pos="NN"/>
<t id="s71_3" word="wies" pos="VVFIN"/>
<t id="s71_4" word="die" pos="ART"/>
<t id="s71_5" word="Klage" pos="NN"/>
<t id="s71_6" word="ab" pos="PTKVZ"/>
<t id="s71_7" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s71_500" cat="NP"><edge idref="s71_1" label="NK"/><edge idref="s71_2" label="NK"/></nt>
<nt id="s71_501" cat="NP"><edge idref="s71_4" label="NK"/><edge idref="s71_5" label="NK"/></nt>
<nt id="s71_502" cat="S"><edge idref="s71_500" label="SB"/><edge idref="s71_3" label="HD"/><edge idref="s71_501" label="OA"/><edge idref="s71_6" label="SVP"/></nt>
<nt id="s71_503" cat="VROOT"><edge idref="s71_502" label="--"/><edge idref="s71_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s72">
<graph root="s72_503">
<terminals>
<t id="s72_1" word="Zum" pos="APPRART"/>
<t id="s72_2" word="Bahnhof" pos="NN"/>
<t id="s72_3" word="sind" pos="VAFIN"/>
<t id="s72_4" word="es" pos="PPER"/>
<t id="s72_5" word="nur" pos="ADV"/>
<t id="s72_6" word="wenige" pos="PIAT"/>
<t id="s72_7" word="Schritte" pos="NN"/>
<t id="s72_8" word="." pos="$."/>
</terminals>
<nonterminals>
<nt id="s72_500" cat="PP"><edge idref="s72_1" label="AC"/><edge idref="s72_2" label="NK"/></nt>
<nt id="s72_501" cat="NP"><edge idref="s72_5" label="MO"/><edge idref="s72_6" label="NK"/><edge idref="s72_7" label="NK"/></nt>
<nt id="s72_502" cat="S"><edge idref="s72_500" label="MO"/><edge idref="s72_3" label="HD"/><edge idref="s72_4" label="SB"/><edge idref="s72_501" label="PD"/></nt>
<nt id="s72_503" cat="VROOT"><edge idref="s72_502" label="--"/><edge idref="s72_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
</body>
</corpus>
