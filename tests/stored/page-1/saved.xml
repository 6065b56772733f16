<?xml version="1.0" encoding="UTF-8"?>
<treealign subversion="3" version="2">
<head>
<alignment-metadata><author>spacy-treealign</author></alignment-metadata>
<treebanks>
<treebank id="source" language="Unknown" filename="/tmp/page-work/old/links.source.xml"/>
<treebank id="target" language="Unknown" filename="/tmp/page-work/old/links.target.xml"/>
</treebanks>
<alignment-features>
<alignment-feature color="#33e533" name="good">Exact correspondence</alignment-feature>
<alignment-feature color="#e53333" name="fuzzy">Approximate correspondence</alignment-feature>
</alignment-features>
</head>
<alignments>
<sen-align confidence="0.543"><node treebank_id="source" node_id="s20_VROOT"/><node treebank_id="target" node_id="s20_VROOT"/></sen-align>
<align type="good" prob="0.555695116519928"><node treebank_id="source" node_id="s20_2"/><node treebank_id="target" node_id="s20_2"/></align>
<align type="good" prob="0.4764377474784851"><node treebank_id="source" node_id="s20_3"/><node treebank_id="target" node_id="s20_3"/></align>
<align type="good" prob="0.9292084574699402"><node treebank_id="source" node_id="s20_6"/><node treebank_id="target" node_id="s20_7"/></align>
<align type="good" prob="0.8528857231140137"><node treebank_id="source" node_id="s20_7"/><node treebank_id="target" node_id="s20_8"/></align>
<align type="good" prob="0.963955283164978"><node treebank_id="source" node_id="s20_8"/><node treebank_id="target" node_id="s20_5"/></align>
<align type="good" prob="0.955209493637085"><node treebank_id="source" node_id="s20_9"/><node treebank_id="target" node_id="s20_6"/></align>
<align type="good" prob="0.4764006733894348"><node treebank_id="source" node_id="s20_16"/><node treebank_id="target" node_id="s20_16"/></align>
<align type="good" prob="0.9215893745422363"><node treebank_id="source" node_id="s20_17"/><node treebank_id="target" node_id="s20_12"/></align>
<align type="good" prob="0.7432714104652405"><node treebank_id="source" node_id="s20_18"/><node treebank_id="target" node_id="s20_13"/></align>
<align type="good" prob="0.897190272808075"><node treebank_id="source" node_id="s20_19"/><node treebank_id="target" node_id="s20_18"/></align>
<align type="good" prob="0.945232629776001"><node treebank_id="source" node_id="s20_502"/><node treebank_id="target" node_id="s20_501"/></align>
<align type="good" prob="0.9826987981796265"><node treebank_id="source" node_id="s20_504"/><node treebank_id="target" node_id="s20_500"/></align>
<align type="good" prob="0.7260609269142151"><node treebank_id="source" node_id="s20_507"/><node treebank_id="target" node_id="s20_502"/></align>
<align type="good" prob="0.5835437178611755"><node treebank_id="source" node_id="s20_508"/><node treebank_id="target" node_id="s20_503"/></align>
<align type="good" prob="0.9092980027198792"><node treebank_id="source" node_id="s20_509"/><node treebank_id="target" node_id="s20_505"/></align>
<align type="good" prob="0.9330995678901672"><node treebank_id="source" node_id="s20_511"/><node treebank_id="target" node_id="s20_504"/></align>
<align type="good" prob="0.4475964903831482"><node treebank_id="source" node_id="s20_512"/><node treebank_id="target" node_id="s20_506"/></align>
<align type="good" prob="0.9910208582878113"><node treebank_id="source" node_id="s20_516"/><node treebank_id="target" node_id="s20_508"/></align>
<sen-align confidence="0.685"><node treebank_id="source" node_id="s21_VROOT"/><node treebank_id="target" node_id="s21_VROOT"/></sen-align>
<align type="good" prob="0.575918972492218"><node treebank_id="source" node_id="s21_1"/><node treebank_id="target" node_id="s21_1"/></align>
<align type="good" prob="0.5182896852493286"><node treebank_id="source" node_id="s21_1"/><node treebank_id="target" node_id="s21_2"/></align>
<align type="good" prob="0.864743709564209"><node treebank_id="source" node_id="s21_2"/><node treebank_id="target" node_id="s21_3"/></align>
<align type="good" prob="0.907731294631958"><node treebank_id="source" node_id="s21_3"/><node treebank_id="target" node_id="s21_4"/></align>
<align type="good" prob="0.7408538460731506"><node treebank_id="source" node_id="s21_4"/><node treebank_id="target" node_id="s21_5"/></align>
<align type="good" prob="0.8564924597740173"><node treebank_id="source" node_id="s21_5"/><node treebank_id="target" node_id="s21_6"/></align>
<align type="good" prob="0.5817170143127441"><node treebank_id="source" node_id="s21_6"/><node treebank_id="target" node_id="s21_7"/></align>
<align type="good" prob="0.9179968237876892"><node treebank_id="source" node_id="s21_7"/><node treebank_id="target" node_id="s21_9"/></align>
<align type="good" prob="0.932358980178833"><node treebank_id="source" node_id="s21_500"/><node treebank_id="target" node_id="s21_500"/></align>
<align type="good" prob="0.8680536150932312"><node treebank_id="source" node_id="s21_502"/><node treebank_id="target" node_id="s21_501"/></align>
<align type="good" prob="0.8767313957214355"><node treebank_id="source" node_id="s21_503"/><node treebank_id="target" node_id="s21_502"/></align>
<align type="good" prob="0.9961905479431152"><node treebank_id="source" node_id="s21_504"/><node treebank_id="target" node_id="s21_503"/></align>
<sen-align confidence="0.630"><node treebank_id="source" node_id="s22_VROOT"/><node treebank_id="target" node_id="s22_VROOT"/></sen-align>
<align type="good" prob="0.4955422282218933"><node treebank_id="source" node_id="s22_2"/><node treebank_id="target" node_id="s22_1"/></align>
<align type="good" prob="0.4292905926704407"><node treebank_id="source" node_id="s22_3"/><node treebank_id="target" node_id="s22_2"/></align>
<align type="good" prob="0.8325889706611633"><node treebank_id="source" node_id="s22_4"/><node treebank_id="target" node_id="s22_3"/></align>
<align type="good" prob="0.7320401668548584"><node treebank_id="source" node_id="s22_5"/><node treebank_id="target" node_id="s22_4"/></align>
<align type="good" prob="0.8056687116622925"><node treebank_id="source" node_id="s22_6"/><node treebank_id="target" node_id="s22_5"/></align>
<align type="good" prob="0.7306541204452515"><node treebank_id="source" node_id="s22_7"/><node treebank_id="target" node_id="s22_6"/></align>
<align type="good" prob="0.9038854241371155"><node treebank_id="source" node_id="s22_502"/><node treebank_id="target" node_id="s22_500"/></align>
<align type="good" prob="0.6529436707496643"><node treebank_id="source" node_id="s22_504"/><node treebank_id="target" node_id="s22_501"/></align>
<align type="good" prob="0.9921354055404663"><node treebank_id="source" node_id="s22_506"/><node treebank_id="target" node_id="s22_502"/></align>
<sen-align reviewed="false" confidence="0.434"><node treebank_id="source" node_id="s23_VROOT"/><node treebank_id="target" node_id="s23_VROOT"/></sen-align>
<align type="good" prob="0.734462559223175"><node treebank_id="source" node_id="s23_1"/><node treebank_id="target" node_id="s23_1"/></align>
<align type="good" prob="0.5695545077323914"><node treebank_id="source" node_id="s23_2"/><node treebank_id="target" node_id="s23_2"/></align>
<align type="good" prob="0.8698328733444214"><node treebank_id="source" node_id="s23_9"/><node treebank_id="target" node_id="s23_6"/></align>
<align type="good" prob="0.46739816665649414"><node treebank_id="source" node_id="s23_503"/><node treebank_id="target" node_id="s23_500"/></align>
<align type="good" prob="0.9860292077064514"><node treebank_id="source" node_id="s23_506"/><node treebank_id="target" node_id="s23_502"/></align>
<sen-align reviewed="true" confidence="0.495"><node treebank_id="source" node_id="s24_VROOT"/><node treebank_id="target" node_id="s24_VROOT"/></sen-align>
<align type="comment" rejected="true"><node treebank_id="source" node_id="s24_1"/><node treebank_id="target" node_id="s24_1"/></align>
<align type="good" prob="0.8803015947341919"><node treebank_id="source" node_id="s24_2"/><node treebank_id="target" node_id="s24_2"/></align>
<align type="good" prob="0.4480152130126953"><node treebank_id="source" node_id="s24_8"/><node treebank_id="target" node_id="s24_8"/></align>
<align type="good" prob="0.6756439208984375"><node treebank_id="source" node_id="s24_9"/><node treebank_id="target" node_id="s24_14"/></align>
<align type="good" prob="0.9110392332077026"><node treebank_id="source" node_id="s24_12"/><node treebank_id="target" node_id="s24_13"/></align>
<align type="good" prob="0.46553462743759155"><node treebank_id="source" node_id="s24_13"/><node treebank_id="target" node_id="s24_9"/></align>
<align type="good" prob="0.6873403787612915"><node treebank_id="source" node_id="s24_14"/><node treebank_id="target" node_id="s24_10"/></align>
<align type="good" prob="0.8672005534172058"><node treebank_id="source" node_id="s24_15"/><node treebank_id="target" node_id="s24_16"/></align>
<align type="good" prob="0.9510809183120728"><node treebank_id="source" node_id="s24_500"/><node treebank_id="target" node_id="s24_500"/></align>
<align type="good" prob="0.8283985257148743"><node treebank_id="source" node_id="s24_504"/><node treebank_id="target" node_id="s24_502"/></align>
<align type="good" prob="0.8866053819656372"><node treebank_id="source" node_id="s24_506"/><node treebank_id="target" node_id="s24_501"/></align>
<align type="good" prob="0.6563298106193542"><node treebank_id="source" node_id="s24_507"/><node treebank_id="target" node_id="s24_503"/></align>
<align type="good" prob="0.49508580565452576"><node treebank_id="source" node_id="s24_508"/><node treebank_id="target" node_id="s24_504"/></align>
<align type="good" prob="0.9916496276855469"><node treebank_id="source" node_id="s24_514"/><node treebank_id="target" node_id="s24_508"/></align>
<sen-align confidence="0.704"><node treebank_id="source" node_id="s25_VROOT"/><node treebank_id="target" node_id="s25_VROOT"/></sen-align>
<align type="good" prob="0.9453524947166443"><node treebank_id="source" node_id="s25_1"/><node treebank_id="target" node_id="s25_1"/></align>
<align type="good" prob="0.9025838375091553"><node treebank_id="source" node_id="s25_2"/><node treebank_id="target" node_id="s25_2"/></align>
<align type="good" prob="0.6141547560691833"><node treebank_id="source" node_id="s25_3"/><node treebank_id="target" node_id="s25_3"/></align>
<align type="good" prob="0.6942610740661621"><node treebank_id="source" node_id="s25_4"/><node treebank_id="target" node_id="s25_4"/></align>
<align type="good" prob="0.8365846276283264"><node treebank_id="source" node_id="s25_5"/><node treebank_id="target" node_id="s25_5"/></align>
<align type="good" prob="0.9094828963279724"><node treebank_id="source" node_id="s25_6"/><node treebank_id="target" node_id="s25_6"/></align>
<align type="good" prob="0.8993074893951416"><node treebank_id="source" node_id="s25_7"/><node treebank_id="target" node_id="s25_7"/></align>
<align type="good" prob="0.7786238193511963"><node treebank_id="source" node_id="s25_8"/><node treebank_id="target" node_id="s25_8"/></align>
<align type="good" prob="0.9202238917350769"><node treebank_id="source" node_id="s25_9"/><node treebank_id="target" node_id="s25_9"/></align>
<align type="good" prob="0.9595857262611389"><node treebank_id="source" node_id="s25_10"/><node treebank_id="target" node_id="s25_10"/></align>
<align type="good" prob="0.711571216583252"><node treebank_id="source" node_id="s25_11"/><node treebank_id="target" node_id="s25_11"/></align>
<align type="good" prob="0.5282627940177917"><node treebank_id="source" node_id="s25_13"/><node treebank_id="target" node_id="s25_14"/></align>
<align type="good" prob="0.5603320002555847"><node treebank_id="source" node_id="s25_14"/><node treebank_id="target" node_id="s25_15"/></align>
<align type="good" prob="0.4914358854293823"><node treebank_id="source" node_id="s25_15"/><node treebank_id="target" node_id="s25_16"/></align>
<align type="good" prob="0.722771406173706"><node treebank_id="source" node_id="s25_17"/><node treebank_id="target" node_id="s25_17"/></align>
<align type="good" prob="0.8917914032936096"><node treebank_id="source" node_id="s25_20"/><node treebank_id="target" node_id="s25_19"/></align>
<align type="good" prob="0.9727516770362854"><node treebank_id="source" node_id="s25_500"/><node treebank_id="target" node_id="s25_500"/></align>
<align type="good" prob="0.9002904295921326"><node treebank_id="source" node_id="s25_501"/><node treebank_id="target" node_id="s25_501"/></align>
<align type="good" prob="0.9624757170677185"><node treebank_id="source" node_id="s25_503"/><node treebank_id="target" node_id="s25_502"/></align>
<align type="good" prob="0.980246901512146"><node treebank_id="source" node_id="s25_504"/><node treebank_id="target" node_id="s25_503"/></align>
<align type="good" prob="0.6205424070358276"><node treebank_id="source" node_id="s25_507"/><node treebank_id="target" node_id="s25_504"/></align>
<align type="good" prob="0.8023284077644348"><node treebank_id="source" node_id="s25_508"/><node treebank_id="target" node_id="s25_505"/></align>
<align type="good" prob="0.5292872786521912"><node treebank_id="source" node_id="s25_512"/><node treebank_id="target" node_id="s25_506"/></align>
<align type="good" prob="0.9070848226547241"><node treebank_id="source" node_id="s25_514"/><node treebank_id="target" node_id="s25_507"/></align>
<align type="good" prob="0.9937343001365662"><node treebank_id="source" node_id="s25_515"/><node treebank_id="target" node_id="s25_509"/></align>
</alignments>
</treealign>
