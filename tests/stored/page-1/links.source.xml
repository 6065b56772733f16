<?xml version="1.0" encoding="UTF-8"?>
<corpus>
<body>
<s id="s20">
<graph root="s20_516">
<terminals>
<t id="s20_1" word="The" pos="DT"/>
<t id="s20_2" word="company" pos="NN"/>
<t id="s20_3" word="," pos=","/>
<t id="s20_4" word="which" pos="WDT"/>
<t id="s20_5" word="employs" pos="VBZ"/>
<t id="s20_6" word="800" pos="CD"/>
<t id="s20_7" word="people" pos="NNS"/>
<t id="s20_8" word="in" pos="IN"/>
<t id="s20_9" word="Bremen" pos="NNP"/>
<t id="s20_10" word="," pos=","/>
<t id="s20_11" word="wants" pos="VBZ"/>
<t id="s20_12" word="to" pos="TO"/>
<t id="s20_13" word="open" pos="VB"/>
<t id="s20_14" word="a" pos="DT"/>
<t id="s20_15" word="second" pos="JJ"/>
<t id="s20_16" word="factory" pos="NN"/>
<t id="s20_17" word="in" pos="IN"/>
<t id="s20_18" word="Poland" pos="NNP"/>
<t id="s20_19" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s20_500" cat="NP"><edge idref="s20_1" label="--"/><edge idref="s20_2" label="--"/></nt>
<nt id="s20_501" cat="WHNP"><edge idref="s20_4" label="--"/></nt>
<nt id="s20_502" cat="NP"><edge idref="s20_6" label="--"/><edge idref="s20_7" label="--"/></nt>
<nt id="s20_503" cat="NP"><edge idref="s20_9" label="--"/></nt>
<nt id="s20_504" cat="PP"><edge idref="s20_8" label="--"/><edge idref="s20_503" label="--"/></nt>
<nt id="s20_505" cat="VP"><edge idref="s20_5" label="--"/><edge idref="s20_502" label="--"/><edge idref="s20_504" label="--"/></nt>
<nt id="s20_506" cat="S"><edge idref="s20_505" label="--"/></nt>
<nt id="s20_507" cat="SBAR"><edge idref="s20_501" label="--"/><edge idref="s20_506" label="--"/></nt>
<nt id="s20_508" cat="NP"><edge idref="s20_500" label="--"/><edge idref="s20_3" label="--"/><edge idref="s20_507" label="--"/><edge idref="s20_10" label="--"/></nt>
<nt id="s20_509" cat="NP"><edge idref="s20_14" label="--"/><edge idref="s20_15" label="--"/><edge idref="s20_16" label="--"/></nt>
<nt id="s20_510" cat="NP"><edge idref="s20_18" label="--"/></nt>
<nt id="s20_511" cat="PP"><edge idref="s20_17" label="--"/><edge idref="s20_510" label="--"/></nt>
<nt id="s20_512" cat="VP"><edge idref="s20_13" label="--"/><edge idref="s20_509" label="--"/><edge idref="s20_511" label="--"/></nt>
<nt id="s20_513" cat="VP"><edge idref="s20_12" label="--"/><edge idref="s20_512" label="--"/></nt>
<nt id="s20_514" cat="S"><edge idref="s20_513" label="--"/></nt>
<nt id="s20_515" cat="VP"><edge idref="s20_11" label="--"/><edge idref="s20_514" label="--"/></nt>
<nt id="s20_516" cat="S"><edge idref="s20_508" label="--"/><edge idref="s20_515" label="--"/><edge idref="s20_19" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s21">
<graph root="s21_504">
<terminals>
<t id="s21_1" word="Preheat" pos="VB"/>
<t id="s21_2" word="the" pos="DT"/>
<t id="s21_3" word="oven" pos="NN"/>
<t id="s21_4" word="to" pos="TO"/>
<t id="s21_5" word="180" pos="CD"/>
<t id="s21_6" word="degrees" pos="NNS"/>
<t id="s21_7" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s21_500" cat="NP"><edge idref="s21_2" label="--"/><edge idref="s21_3" label="--"/></nt>
<nt id="s21_501" cat="NP"><edge idref="s21_5" label="--"/><edge idref="s21_6" label="--"/></nt>
<nt id="s21_502" cat="PP"><edge idref="s21_4" label="--"/><edge idref="s21_501" label="--"/></nt>
<nt id="s21_503" cat="VP"><edge idref="s21_1" label="--"/><edge idref="s21_500" label="--"/><edge idref="s21_502" label="--"/></nt>
<nt id="s21_504" cat="S"><edge idref="s21_503" label="--"/><edge idref="s21_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s22">
<graph root="s22_506">
<terminals>
<t id="s22_1" word="Who" pos="WP"/>
<t id="s22_2" word="is" pos="VBZ"/>
<t id="s22_3" word="liable" pos="JJ"/>
<t id="s22_4" word="for" pos="IN"/>
<t id="s22_5" word="the" pos="DT"/>
<t id="s22_6" word="damage" pos="NN"/>
<t id="s22_7" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s22_500" cat="WHNP"><edge idref="s22_1" label="--"/></nt>
<nt id="s22_501" cat="NP"><edge idref="s22_5" label="--"/><edge idref="s22_6" label="--"/></nt>
<nt id="s22_502" cat="PP"><edge idref="s22_4" label="--"/><edge idref="s22_501" label="--"/></nt>
<nt id="s22_503" cat="ADJP"><edge idref="s22_3" label="--"/><edge idref="s22_502" label="--"/></nt>
<nt id="s22_504" cat="VP"><edge idref="s22_2" label="--"/><edge idref="s22_503" label="--"/></nt>
<nt id="s22_505" cat="SQ"><edge idref="s22_504" label="--"/></nt>
<nt id="s22_506" cat="SBARQ"><edge idref="s22_500" label="--"/><edge idref="s22_505" label="--"/><edge idref="s22_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s23">
<graph root="s23_506">
<terminals>
<t id="s23_1" word="The" pos="DT"/>
<t id="s23_2" word="cause" pos="NN"/>
<t id="s23_3" word="of" pos="IN"/>
<t id="s23_4" word="the" pos="DT"/>
<t id="s23_5" word="disease" pos="NN"/>
<t id="s23_6" word="remains" pos="VBZ"/>
<t id="s23_7" word="a" pos="DT"/>
<t id="s23_8" word="mystery" pos="NN"/>
<t id="s23_9" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s23_500" cat="NP"><edge idref="s23_1" label="--"/><edge idref="s23_2" label="--"/></nt>
<nt id="s23_501" cat="NP"><edge idref="s23_4" label="--"/><edge idref="s23_5" label="--"/></nt>
<nt id="s23_502" cat="PP"><edge idref="s23_3" label="--"/><edge idref="s23_501" label="--"/></nt>
<nt id="s23_503" cat="NP"><edge idref="s23_500" label="--"/><edge idref="s23_502" label="--"/></nt>
<nt id="s23_504" cat="NP"><edge idref="s23_7" label="--"/><edge idref="s23_8" label="--"/></nt>
<nt id="s23_505" cat="VP"><edge idref="s23_6" label="--"/><edge idref="s23_504" label="--"/></nt>
<nt id="s23_506" cat="S"><edge idref="s23_503" label="--"/><edge idref="s23_505" label="--"/><edge idref="s23_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s24">
<graph root="s24_514">
<terminals>
<t id="s24_1" word="The" pos="DT"/>
<t id="s24_2" word="police" pos="NNS"/>
<t id="s24_3" word="have" pos="VBP"/>
<t id="s24_4" word="found" pos="VBN"/>
<t id="s24_5" word="the" pos="DT"/>
<t id="s24_6" word="painting" pos="NN"/>
<t id="s24_7" word="that" pos="WDT"/>
<t id="s24_8" word="was" pos="VBD"/>
<t id="s24_9" word="stolen" pos="VBN"/>
<t id="s24_10" word="from" pos="IN"/>
<t id="s24_11" word="the" pos="DT"/>
<t id="s24_12" word="museum" pos="NN"/>
<t id="s24_13" word="in" pos="IN"/>
<t id="s24_14" word="May" pos="NNP"/>
<t id="s24_15" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s24_500" cat="NP"><edge idref="s24_1" label="--"/><edge idref="s24_2" label="--"/></nt>
<nt id="s24_501" cat="NP"><edge idref="s24_5" label="--"/><edge idref="s24_6" label="--"/></nt>
<nt id="s24_502" cat="WHNP"><edge idref="s24_7" label="--"/></nt>
<nt id="s24_503" cat="NP"><edge idref="s24_11" label="--"/><edge idref="s24_12" label="--"/></nt>
<nt id="s24_504" cat="PP"><edge idref="s24_10" label="--"/><edge idref="s24_503" label="--"/></nt>
<nt id="s24_505" cat="NP"><edge idref="s24_14" label="--"/></nt>
<nt id="s24_506" cat="PP"><edge idref="s24_13" label="--"/><edge idref="s24_505" label="--"/></nt>
<nt id="s24_507" cat="VP"><edge idref="s24_9" label="--"/><edge idref="s24_504" label="--"/><edge idref="s24_506" label="--"/></nt>
<nt id="s24_508" cat="VP"><edge idref="s24_8" label="--"/><edge idref="s24_507" label="--"/></nt>
<nt id="s24_509" cat="S"><edge idref="s24_508" label="--"/></nt>
<nt id="s24_510" cat="SBAR"><edge idref="s24_502" label="--"/><edge idref="s24_509" label="--"/></nt>
<nt id="s24_511" cat="NP"><edge idref="s24_501" label="--"/><edge idref="s24_510" label="--"/></nt>
<nt id="s24_512" cat="VP"><edge idref="s24_4" label="--"/><edge idref="s24_511" label="--"/></nt>
<nt id="s24_513" cat="VP"><edge idref="s24_3" label="--"/><edge idref="s24_512" label="--"/></nt>
<nt id="s24_514" cat="S"><edge idref="s24_500" label="--"/><edge idref="s24_513" label="--"/><edge idref="s24_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s25">
<graph root="s25_515">
<terminals>
<t id="s25_1" word="The" pos="DT"/>
<t id="s25_2" word="players" pos="NNS"/>
<t id="s25_3" word="were" pos="VBD"/>
<t id="s25_4" word="tired" pos="JJ"/>
<t id="s25_5" word="and" pos="CC"/>
<t id="s25_6" word="disappointed" pos="JJ"/>
<t id="s25_7" word="," pos=","/>
<t id="s25_8" word="but" pos="CC"/>
<t id="s25_9" word="the" pos="DT"/>
<t id="s25_10" word="fans" pos="NNS"/>
<t id="s25_11" word="sang" pos="VBD"/>
<t id="s25_12" word="until" pos="IN"/>
<t id="s25_13" word="the" pos="DT"/>
<t id="s25_14" word="lights" pos="NNS"/>
<t id="s25_15" word="in" pos="IN"/>
<t id="s25_16" word="the" pos="DT"/>
<t id="s25_17" word="stadium" pos="NN"/>
<t id="s25_18" word="went" pos="VBD"/>
<t id="s25_19" word="out" pos="RP"/>
<t id="s25_20" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s25_500" cat="NP"><edge idref="s25_1" label="--"/><edge idref="s25_2" label="--"/></nt>
<nt id="s25_501" cat="ADJP"><edge idref="s25_4" label="--"/><edge idref="s25_5" label="--"/><edge idref="s25_6" label="--"/></nt>
<nt id="s25_502" cat="VP"><edge idref="s25_3" label="--"/><edge idref="s25_501" label="--"/></nt>
<nt id="s25_503" cat="S"><edge idref="s25_500" label="--"/><edge idref="s25_502" label="--"/></nt>
<nt id="s25_504" cat="NP"><edge idref="s25_9" label="--"/><edge idref="s25_10" label="--"/></nt>
<nt id="s25_505" cat="NP"><edge idref="s25_13" label="--"/><edge idref="s25_14" label="--"/></nt>
<nt id="s25_506" cat="NP"><edge idref="s25_16" label="--"/><edge idref="s25_17" label="--"/></nt>
<nt id="s25_507" cat="PP"><edge idref="s25_15" label="--"/><edge idref="s25_506" label="--"/></nt>
<nt id="s25_508" cat="NP"><edge idref="s25_505" label="--"/><edge idref="s25_507" label="--"/></nt>
<nt id="s25_509" cat="PRT"><edge idref="s25_19" label="--"/></nt>
<nt id="s25_510" cat="VP"><edge idref="s25_18" label="--"/><edge idref="s25_509" label="--"/></nt>
<nt id="s25_511" cat="S"><edge idref="s25_508" label="--"/><edge idref="s25_510" label="--"/></nt>
<nt id="s25_512" cat="SBAR"><edge idref="s25_12" label="--"/><edge idref="s25_511" label="--"/></nt>
<nt id="s25_513" cat="VP"><edge idref="s25_11" label="--"/><edge idref="s25_512" label="--"/></nt>
<nt id="s25_514" cat="S"><edge idref="s25_504" label="--"/><edge idref="s25_513" label="--"/></nt>
<nt id="s25_515" cat="S"><edge idref="s25_503" label="--"/><edge idref="s25_7" label="--"/><edge idref="s25_8" label="--"/><edge idref="s25_514" label="--"/><edge idref="s25_20" label="--"/></nt>
</nonterminals>
</graph>
</s>
</body>
</corpus>
