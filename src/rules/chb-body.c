#include "rules/chb-body.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_places[] = {
  { "skull", N_ ("Skull") },   { "eye", N_ ("Eye") },           { "face", N_ ("Face") },
  { "neck", N_ ("Neck") },     { "shoulder", N_ ("Shoulder") }, { "upper-arm", N_ ("Upper arm") },
  { "elbow", N_ ("Elbow") },   { "forearm", N_ ("Forearm") },   { "hand", N_ ("Hand") },
  { "thorax", N_ ("Thorax") }, { "abdomen", N_ ("Abdomen") },   { "groin", N_ ("Groin") },
  { "hip", N_ ("Hip") },       { "thigh", N_ ("Thigh") },       { "knee", N_ ("Knee") },
  { "calf", N_ ("Calf") },     { "foot", N_ ("Foot") },         { NULL, NULL },
};

const ChbTerm chb_horse_places[] = {
  { "skull", N_ ("Head") },    { "eye", N_ ("Head") },          { "face", N_ ("Head") },
  { "neck", N_ ("Neck") },     { "shoulder", N_ ("Shoulder") }, { "upper-arm", N_ ("Foreleg") },
  { "elbow", N_ ("Foreleg") }, { "forearm", N_ ("Foreleg") },   { "hand", N_ ("Foreleg") },
  { "thorax", N_ ("Chest") },  { "abdomen", N_ ("Flank") },     { "groin", N_ ("Flank") },
  { "hip", N_ ("Haunch") },    { "thigh", N_ ("Hind leg") },    { "knee", N_ ("Hind leg") },
  { "calf", N_ ("Hind leg") }, { "foot", N_ ("Hind leg") },     { NULL, NULL },
};

const ChbTerm chb_flanks[] = {
  { "none", N_ ("Neither side") },
  { "left", N_ ("Left") },
  { "right", N_ ("Right") },
  { NULL, NULL },
};

const ChbTerm chb_regions[] = {
  { "eye", N_ ("Eye") },
  { "head", N_ ("Skull, face, neck") },
  { "trunk", N_ ("Thorax, abdomen, groin") },
  { "limb", N_ ("Limbs, shoulder, hip") },
  { NULL, NULL },
};

/* Whole phrases, because "left" agrees with its noun in other languages. */
static const char *const phrases[CHB_N_PLACES][CHB_N_FLANKS] = {
  /* Translators: the places in lower case stand inside sentences, as {0:place} or after "to the". They may
   * bring their own preposition and article. */
  { N_ ("skull") },
  { N_ ("eye"), N_ ("left eye"), N_ ("right eye") },
  { N_ ("face") },
  { N_ ("neck") },
  { N_ ("shoulder"), N_ ("left shoulder"), N_ ("right shoulder") },
  { N_ ("upper arm"), N_ ("left upper arm"), N_ ("right upper arm") },
  { N_ ("elbow"), N_ ("left elbow"), N_ ("right elbow") },
  { N_ ("forearm"), N_ ("left forearm"), N_ ("right forearm") },
  { N_ ("hand"), N_ ("left hand"), N_ ("right hand") },
  { N_ ("thorax"), N_ ("left thorax"), N_ ("right thorax") },
  { N_ ("abdomen"), N_ ("left abdomen"), N_ ("right abdomen") },
  { N_ ("groin") },
  { N_ ("hip"), N_ ("left hip"), N_ ("right hip") },
  { N_ ("thigh"), N_ ("left thigh"), N_ ("right thigh") },
  { N_ ("knee"), N_ ("left knee"), N_ ("right knee") },
  { N_ ("calf"), N_ ("left calf"), N_ ("right calf") },
  { N_ ("foot"), N_ ("left foot"), N_ ("right foot") },
};

/* The same where no sentence governs their case. */
static const char *const names[CHB_N_PLACES][CHB_N_FLANKS] = {
  { NC_ ("place alone", "skull") },
  { NC_ ("place alone", "eye"), NC_ ("place alone", "left eye"), NC_ ("place alone", "right eye") },
  { NC_ ("place alone", "face") },
  { NC_ ("place alone", "neck") },
  { NC_ ("place alone", "shoulder"), NC_ ("place alone", "left shoulder"),
    NC_ ("place alone", "right shoulder") },
  { NC_ ("place alone", "upper arm"), NC_ ("place alone", "left upper arm"),
    NC_ ("place alone", "right upper arm") },
  { NC_ ("place alone", "elbow"), NC_ ("place alone", "left elbow"), NC_ ("place alone", "right elbow") },
  { NC_ ("place alone", "forearm"), NC_ ("place alone", "left forearm"),
    NC_ ("place alone", "right forearm") },
  { NC_ ("place alone", "hand"), NC_ ("place alone", "left hand"), NC_ ("place alone", "right hand") },
  { NC_ ("place alone", "thorax"), NC_ ("place alone", "left thorax"), NC_ ("place alone", "right thorax") },
  { NC_ ("place alone", "abdomen"), NC_ ("place alone", "left abdomen"),
    NC_ ("place alone", "right abdomen") },
  { NC_ ("place alone", "groin") },
  { NC_ ("place alone", "hip"), NC_ ("place alone", "left hip"), NC_ ("place alone", "right hip") },
  { NC_ ("place alone", "thigh"), NC_ ("place alone", "left thigh"), NC_ ("place alone", "right thigh") },
  { NC_ ("place alone", "knee"), NC_ ("place alone", "left knee"), NC_ ("place alone", "right knee") },
  { NC_ ("place alone", "calf"), NC_ ("place alone", "left calf"), NC_ ("place alone", "right calf") },
  { NC_ ("place alone", "foot"), NC_ ("place alone", "left foot"), NC_ ("place alone", "right foot") },
};

/* A place that is left out has the name of the one before it. */
static const char *const horse_phrases[CHB_N_PLACES][CHB_N_FLANKS] = {
  /* Translators: these stand inside sentences, like a person's places in lower case. */
  [CHB_PLACE_SKULL] = { NC_ ("horse’s place", "head") },
  [CHB_PLACE_NECK] = { NC_ ("horse’s place", "neck") },
  [CHB_PLACE_SHOULDER] = { NC_ ("horse’s place", "shoulder"), NC_ ("horse’s place", "left shoulder"),
                           NC_ ("horse’s place", "right shoulder") },
  [CHB_PLACE_UPPER_ARM] = { NC_ ("horse’s place", "foreleg"), NC_ ("horse’s place", "left foreleg"),
                            NC_ ("horse’s place", "right foreleg") },
  [CHB_PLACE_THORAX] = { NC_ ("horse’s place", "chest") },
  [CHB_PLACE_ABDOMEN] = { NC_ ("horse’s place", "flank"), NC_ ("horse’s place", "left flank"),
                          NC_ ("horse’s place", "right flank") },
  [CHB_PLACE_HIP] = { NC_ ("horse’s place", "haunch"), NC_ ("horse’s place", "left haunch"),
                      NC_ ("horse’s place", "right haunch") },
  [CHB_PLACE_THIGH] = { NC_ ("horse’s place", "hind leg"), NC_ ("horse’s place", "left hind leg"),
                        NC_ ("horse’s place", "right hind leg") },
};

static const char *const horse_names[CHB_N_PLACES][CHB_N_FLANKS] = {
  [CHB_PLACE_SKULL] = { NC_ ("horse’s place alone", "head") },
  [CHB_PLACE_NECK] = { NC_ ("horse’s place alone", "neck") },
  [CHB_PLACE_SHOULDER] = { NC_ ("horse’s place alone", "shoulder"),
                           NC_ ("horse’s place alone", "left shoulder"),
                           NC_ ("horse’s place alone", "right shoulder") },
  [CHB_PLACE_UPPER_ARM] = { NC_ ("horse’s place alone", "foreleg"),
                            NC_ ("horse’s place alone", "left foreleg"),
                            NC_ ("horse’s place alone", "right foreleg") },
  [CHB_PLACE_THORAX] = { NC_ ("horse’s place alone", "chest") },
  [CHB_PLACE_ABDOMEN] = { NC_ ("horse’s place alone", "flank"), NC_ ("horse’s place alone", "left flank"),
                          NC_ ("horse’s place alone", "right flank") },
  [CHB_PLACE_HIP] = { NC_ ("horse’s place alone", "haunch"), NC_ ("horse’s place alone", "left haunch"),
                      NC_ ("horse’s place alone", "right haunch") },
  [CHB_PLACE_THIGH] = { NC_ ("horse’s place alone", "hind leg"), NC_ ("horse’s place alone", "left hind leg"),
                        NC_ ("horse’s place alone", "right hind leg") },
};

ChbRegion
chb_place_region (ChbPlace place)
{
  if (place == CHB_PLACE_EYE)
    return CHB_REGION_EYE;
  if (place <= CHB_PLACE_NECK)
    return CHB_REGION_HEAD;
  if (place >= CHB_PLACE_THORAX && place <= CHB_PLACE_GROIN)
    return CHB_REGION_TRUNK;
  return CHB_REGION_LIMB;
}

gboolean
chb_place_has_flanks (ChbPlace place)
{
  return phrases[place][CHB_FLANK_LEFT] != NULL;
}

const char *
chb_place_describe (ChbPlace place, ChbFlank flank)
{
  if ((guint) place >= CHB_N_PLACES || (guint) flank >= CHB_N_FLANKS)
    return "?";
  return _ (phrases[place][chb_place_has_flanks (place) ? flank : CHB_FLANK_NONE]);
}

const char *
chb_place_name (ChbPlace place, ChbFlank flank)
{
  if ((guint) place >= CHB_N_PLACES || (guint) flank >= CHB_N_FLANKS)
    return "?";
  return g_dpgettext2 (GETTEXT_PACKAGE, "place alone",
                       names[place][chb_place_has_flanks (place) ? flank : CHB_FLANK_NONE]);
}

static const char *
word_horse_place (const char *const words[CHB_N_PLACES][CHB_N_FLANKS], const char *context, ChbPlace place,
                  ChbFlank flank)
{
  if ((guint) place >= CHB_N_PLACES || (guint) flank >= CHB_N_FLANKS)
    return "?";
  while (!words[place][CHB_FLANK_NONE])
    place--;
  return g_dpgettext2 (GETTEXT_PACKAGE, context, words[place][words[place][flank] ? flank : CHB_FLANK_NONE]);
}

const char *
chb_horse_place_describe (ChbPlace place, ChbFlank flank)
{
  return word_horse_place (horse_phrases, "horse’s place", place, flank);
}

const char *
chb_horse_place_name (ChbPlace place, ChbFlank flank)
{
  return word_horse_place (horse_names, "horse’s place alone", place, flank);
}
